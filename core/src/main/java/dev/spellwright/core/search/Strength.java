package dev.spellwright.core.search;

/** How well an {@link Opponent} plays. Each has a budget of work for one move, given here as a rough time. */
public enum Strength {
    /** Looks one move ahead, and picks a move at random two times in five. */
    BEGINNER(1, 0.4),
    /** Looks ahead for about a third of a millisecond, which suits many thousands of games. */
    APPRENTICE(300_000, 0),
    /** Looks ahead for 10 to 20 milliseconds. This is the default. */
    ADEPT(10_000_000, 0),
    /** Looks ahead for about a second. */
    MASTER(1_000_000_000, 0);

    final long work;
    final double whims;

    Strength(long work, double whims) {
        this.work = work;
        this.whims = whims;
    }
}
