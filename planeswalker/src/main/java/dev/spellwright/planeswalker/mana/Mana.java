package dev.spellwright.planeswalker.mana;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.rules.Require;
import io.vavr.control.Either;

/**
 * Some mana, such as a pool, a draw or a payment. No part is negative, and the total is at most {@link #MAX}.
 *
 * @param white the white mana
 * @param blue the blue mana
 * @param black the black mana
 * @param red the red mana
 * @param green the green mana
 * @param colorless the mana of no color
 */
public record Mana(int white, int blue, int black, int red, int green, int colorless) {
    /** The most mana that one value holds, all colors together. */
    public static final int MAX = 1_000_000_000;

    /** No mana. */
    public static final Mana NONE = new Mana(0, 0, 0, 0, 0, 0);

    /** Checks the ranges. */
    public Mana {
        long total = (long) Require.range("white", white, 0, MAX)
                + Require.range("blue", blue, 0, MAX)
                + Require.range("black", black, 0, MAX)
                + Require.range("red", red, 0, MAX)
                + Require.range("green", green, 0, MAX)
                + Require.range("colorless", colorless, 0, MAX);
        if (total > MAX) {
            throw new InvalidValueException("total", "must be from 0 to " + MAX + ", but was " + total);
        }
    }

    /** One mana for each color given, as in {@code of(RED, RED, GREEN)}. */
    public static Mana of(Color... each) {
        int[] piles = new int[Piles.COUNT];
        for (Color color : each) {
            piles[Piles.of(color)]++;
        }
        return ofPiles(piles);
    }

    /** An amount of one color. */
    public static Mana of(int amount, Color color) {
        int[] piles = new int[Piles.COUNT];
        piles[Piles.of(color)] = amount;
        return ofPiles(piles);
    }

    /** An amount of colorless mana. */
    public static Mana ofColorless(int amount) {
        return new Mana(0, 0, 0, 0, 0, amount);
    }

    /** Reads a letter for each mana, as in "RRG", or words, as in "2 red and 1 green". Blank text is no mana. */
    public static Either<Refusal, Mana> parse(String text) {
        return ManaText.parse(text);
    }

    static Mana ofPiles(int[] piles) {
        return new Mana(piles[0], piles[1], piles[2], piles[3], piles[4], piles[Piles.COLORLESS]);
    }

    int[] toPiles() {
        return new int[] {white, blue, black, red, green, colorless};
    }

    /** How much there is of one color. */
    public int amountOf(Color color) {
        return toPiles()[Piles.of(color)];
    }

    /** How much there is in all. */
    public int total() {
        return white + blue + black + red + green + colorless;
    }

    /** Whether there is none. */
    public boolean isEmpty() {
        return total() == 0;
    }

    /** Whether this has at least as much of every kind as another. */
    public boolean contains(Mana other) {
        return other.minus(this).isEmpty();
    }

    /** This mana and another together, which may not pass {@link #MAX}. */
    public Mana plus(Mana other) {
        return new Mana(
                white + other.white,
                blue + other.blue,
                black + other.black,
                red + other.red,
                green + other.green,
                colorless + other.colorless);
    }

    /** This mana less another, with each kind stopping at 0. */
    public Mana minus(Mana other) {
        return new Mana(
                Math.max(0, white - other.white),
                Math.max(0, blue - other.blue),
                Math.max(0, black - other.black),
                Math.max(0, red - other.red),
                Math.max(0, green - other.green),
                Math.max(0, colorless - other.colorless));
    }

    /** The mana in words that {@link #parse} reads, such as "2 red and 1 green" or "no mana". */
    @Override
    public String toString() {
        return ManaText.print(this);
    }
}
