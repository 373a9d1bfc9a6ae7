package dev.spellwright.duel;

/** The damage that a duelist can expect to have done after each of their next turns, for the computer's guesses. */
final class Prospect {
    /** How many turns are looked at. */
    static final int TURNS = 16;

    static final Prospect NONE = new Prospect();

    /** By turn from 0, which is the present one if it is theirs. */
    final double[] mean = new double[TURNS];

    final double[] variance = new double[TURNS];

    /** Hit points that they are as good as sure to add. */
    double help;

    /** The damage that one more mana or power is worth. */
    double perResource;
}
