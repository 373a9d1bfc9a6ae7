package dev.spellwright.json;

import dev.spellwright.core.text.Text;
import io.vavr.collection.Seq;
import java.text.Normalizer;
import java.util.Locale;
import java.util.function.Function;

/** Keys and keywords, which match whatever their letter case and whatever stands between their words. */
final class Words {
    private Words() {}

    static String fold(String word) {
        return Text.fold(Normalizer.normalize(word, Normalizer.Form.NFKC))
                .replace(" ", "")
                .replace("-", "")
                .replace("_", "");
    }

    static boolean same(String written, String known) {
        return written.equals(known) || fold(written).equals(fold(known));
    }

    /** A constant or class name as lower-case words: "magic user", "end turn". */
    static String of(String javaName) {
        return javaName.replaceAll("(?<=[a-z0-9])(?=[A-Z])|_", " ").toLowerCase(Locale.ROOT);
    }

    /** The choice that a node names. */
    static <T> T choose(Node node, Seq<T> choices, Function<T, String> word) {
        String written = node.isScalar() ? node.scalar("a word") : "";
        return choices.find(choice -> word.apply(choice).equals(written))
                .orElse(() -> choices.find(choice -> same(written, word.apply(choice))))
                .getOrElseThrow(() -> node.wrong(choices.map(word).mkString("one of: ", ", ", "")));
    }
}
