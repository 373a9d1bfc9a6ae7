package dev.spellwright.core.search;

import dev.spellwright.core.Reason;

/** Why a game was not solved. */
public enum SearchReason implements Reason {
    /** The solver reached its limit on work. */
    TOO_LONG_TO_SOLVE("Solving this game needs more than the work limit of {limit}, which ran out after {positions}"
            + " positions. Pass a larger WorkLimit, or use an Opponent."),
    /** The solver reached its limit on memory. */
    TOO_LARGE_TO_SOLVE("Solving this game needs more than the memory limit of {limit} bytes, which ran out after"
            + " {positions} positions. Pass a larger limit, or use an Opponent."),
    /** Exact fractions were asked for, and a position can come round again. */
    GAME_LOOPS("This game can come back to a position, so its scores are found only to a tolerance. Use solve in place"
            + " of solveExactly."),
    /** A game that is not over has no legal move. */
    NO_LEGAL_MOVE(
            "The game is not over, and has no legal move at: {position} Let the mover pass, or end the game there."),
    /** The host cancelled the work, or interrupted its thread. */
    CANCELLED("The search was cancelled after {positions} positions.");

    private final String template;

    SearchReason(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}
