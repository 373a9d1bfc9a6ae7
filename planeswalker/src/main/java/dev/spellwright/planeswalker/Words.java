package dev.spellwright.planeswalker;

import dev.spellwright.planeswalker.mana.Color;
import io.vavr.collection.Seq;

/** Lists as sentences tell them. */
final class Words {
    private Words() {}

    static String spells(Seq<String> names) {
        return names.isEmpty() ? "no spells" : names.mkString(", ");
    }

    static String colors(Seq<Color> colors) {
        return colors.isEmpty() ? "no color" : colors.map(Color::summary).mkString(", ");
    }

    static String keeping(Seq<String> spells) {
        return spells.isEmpty() ? "" : ", keeping " + spells(spells);
    }
}
