package dev.spellwright.duel;

/** The damage that a duelist can expect to have done after each of their next turns, for the computer's guesses. */
final class Prospect {
    /** How many turns are looked at. */
    static final int TURNS = 16;

    private static final int USUAL_CASTS = 4;

    static final Prospect NONE = new Prospect();

    /** By turn from 0, which is the present one if it is theirs. */
    final double[] mean = new double[TURNS];

    final double[] variance = new double[TURNS];

    /** Hit points that they are as good as sure to add. */
    double help;

    /** The damage that one more mana or power is worth. */
    double perResource;

    /** This prospect if each spell has only a chance of getting through. One is taken to be cast every other turn. */
    Prospect hindered(double chance) {
        Prospect hindered = new Prospect();
        for (int turn = 0; turn < TURNS; turn++) {
            double casts = Math.min(1 + turn / 2.0, USUAL_CASTS);
            hindered.mean[turn] = chance * mean[turn];
            hindered.variance[turn] = chance * (variance[turn] + (1 - chance) * mean[turn] * mean[turn] / casts);
        }
        hindered.help = chance * help;
        hindered.perResource = chance * perResource;
        return hindered;
    }
}
