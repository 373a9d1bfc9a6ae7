package dev.spellwright.duel.balance;

import dev.spellwright.core.text.Text;
import io.vavr.collection.List;

/** Markup. Plain text gets into it only by being escaped, so a name is never taken for a tag. */
final class Html {
    private final String markup;

    private Html(String markup) {
        this.markup = markup;
    }

    /** An element, given its name and attributes. Each part is markup, several parts, or else plain text. */
    static Html tag(String opening, Object... parts) {
        return new Html("<" + opening + ">" + markupOf(List.of(parts)) + "</" + opening.split(" ", 2)[0] + ">");
    }

    /** An SVG element's opening: a name and class, and then each attribute's name and number. */
    static String shape(String opening, Object... attributes) {
        return List.of(attributes)
                .grouped(2)
                .map(pair -> pair.head() + "=\"" + Wording.decimal(((Number) pair.last()).doubleValue(), 1) + "\"")
                .mkString(opening + " ", " ", "");
    }

    private static String markupOf(Object part) {
        if (part instanceof Iterable<?> several) {
            return List.ofAll(several).map(Html::markupOf).mkString();
        }
        return part instanceof Html html
                ? html.markup
                : Text.oneLine(part.toString())
                        .replace("&", "&amp;")
                        .replace("<", "&lt;")
                        .replace(">", "&gt;");
    }

    @Override
    public String toString() {
        return markup;
    }
}
