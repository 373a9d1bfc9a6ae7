package dev.spellwright.core.notation;

import dev.spellwright.core.dice.Die;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * One term of dice as it fell.
 *
 * @param notation the term in its standard spelling, such as "4d6kh3", with the numbers that computed dice came to
 * @param label its label or else that of the nearest labelled parentheses around it, as typed and not escaped
 * @param die the kind of die
 * @param faces every face in the order drawn
 */
public record TermRoll(String notation, Option<String> label, Die die, Seq<Face> faces) {
    /** The term's own value, before any sign, factor or group outside it. */
    public int total() {
        return faces.foldLeft(0, (sum, face) -> sum + face.value());
    }
}
