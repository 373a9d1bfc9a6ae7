package dev.spellwright.core.notation;

import dev.spellwright.core.Refusal;
import io.vavr.collection.Array;

/** Chooses among whole spellings to offer. */
enum Advice {
    /** Offers those that parse, or all of them if the text has another mistake too. */
    TESTED,
    /** For the parsing that tests a spelling, which must not set off more. */
    UNTESTED;

    String either(String... spellings) {
        Array<String> all = Array.of(spellings).map(String::trim).distinct();
        Array<String> sound =
                this == TESTED ? all.filter(text -> Parser.attempt(text, false).isDefined()) : all;
        return (sound.isEmpty() ? all : sound).mkString(" or ");
    }

    /** A better refusal, if only spaces keep the text from being an expression. */
    static Refusal blameSpaces(String text, Refusal refusal) {
        // Closing up a comparison would make it a count, so the spelling for a total is offered too.
        String total = refusal.reason() == NotationReason.COUNT_OR_TOTAL
                ? " or " + refusal.details().get("spelling").get()
                : "";
        return Parser.attempt(text, true)
                .map(closedUp -> NotationReason.SPACE_IN_TERM.refuse(
                        refusal.details().get("position").get(), closedUp + total))
                .getOrElse(refusal);
    }
}
