package dev.spellwright.planeswalker.mana;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.rules.Require;

/**
 * What is handed over for a cost.
 *
 * @param mana the mana
 * @param life the life paid for Phyrexian symbols, 2 for each; from 0 to 1,000,000
 */
public record Payment(Mana mana, int life) {
    /** Checks the range. */
    public Payment {
        requireNonNull(mana, "mana");
        Require.range("life", life, 0, Payer.MAX_LIFE);
    }

    /** A payment of mana alone. */
    public static Payment of(Mana mana) {
        return new Payment(mana, 0);
    }

    /** This payment, with so much life. */
    public Payment withLife(int life) {
        return new Payment(mana, life);
    }

    /** The payment in words, such as "1 black plus 2 life". */
    @Override
    public String toString() {
        return life == 0 ? mana.toString() : mana + " plus " + life + " life";
    }
}
