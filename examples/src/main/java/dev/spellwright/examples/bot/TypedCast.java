package dev.spellwright.examples.bot;

import dev.spellwright.core.Cast;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import io.vavr.collection.Iterator;
import io.vavr.collection.Seq;

/** Reads "SPELL > TARGET: WORDS", where the name of a spell or a caster may itself hold a colon or an arrow. */
final class TypedCast {
    private TypedCast() {}

    static Cast read(Scene scene, Caster caster, String text) {
        int end = endOfName(text, ":>", caster.spells());
        Cast cast = Cast.of(caster.name(), text.substring(0, end).strip());
        String rest = text.substring(end);
        if (rest.startsWith(">")) {
            end = 1 + endOfName(rest.substring(1), ":", scene.casters());
            cast = cast.at(rest.substring(1, end).strip());
            rest = rest.substring(end);
        }
        return rest.isEmpty() ? cast : cast.saying(rest.substring(1));
    }

    /** The end of the longest known name that the text starts with, or else the first mark. */
    private static int endOfName(String text, String marks, Roster<?> known) {
        // No name has more marks than letters, so a message full of colons is not tried at each.
        int longest = known.toSeq().map(each -> each.name().length()).max().getOrElse(0);
        Seq<Integer> ends = Iterator.rangeClosed(0, text.length())
                .filter(at -> at == text.length() || marks.indexOf(text.charAt(at)) >= 0)
                .take(longest + 1)
                .toList();
        return ends.findLast(at -> known.contains(text.substring(0, at).strip()))
                .getOrElse(ends.head());
    }
}
