package dev.spellwright.core.notation;

import io.vavr.collection.Array;

/** Chooses among whole spellings to offer. */
enum Advice {
    /** Offers those that parse, or all of them if the text has another mistake too. */
    TESTED,
    /** For the parsing that tests a spelling, which must not set off more. */
    UNTESTED;

    String either(String... spellings) {
        Array<String> all = Array.of(spellings).map(String::trim).distinct();
        Array<String> sound = this == TESTED ? all.filter(Parser::accepts) : all;
        return (sound.isEmpty() ? all : sound).mkString(" or ");
    }
}
