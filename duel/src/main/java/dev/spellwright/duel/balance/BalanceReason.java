package dev.spellwright.duel.balance;

import dev.spellwright.core.Reason;

/** Why there is no balance report. */
public enum BalanceReason implements Reason {
    /** Text is not a {@link Sweep}. */
    UNREADABLE_SWEEP("\"{sweep}\" is not a number to vary: {problem}. Write it like Mira.hitPoints=10..30, or with a"
            + " step like Mira.hitPoints=10..30:5."),
    /** A sweep names no duelist, and no spell that one knows. */
    NOTHING_TO_VARY("{name} is neither a duelist nor a spell that one knows. Choose from: {names}."),
    /** A sweep names a number that its duelist or spell does not have. */
    NO_SUCH_NUMBER("{name} has no number called {number}. Choose from: {numbers}."),
    /** A duelist and a spell have the same name and the same number. */
    AMBIGUOUS_SWEEP("{name} is both a duelist and a spell, and each has a {number}. Rename one."),
    /** The rules do not allow one of a sweep's values. */
    IMPOSSIBLE_SWEEP("{name} cannot have {number} {value}: {problem}. Choose a narrower range."),
    /** There are too many pairs and spells. */
    TOO_MANY_VARIANTS("This study would compare more than {limit} variants of the duel. Use fewer casters or spells."),
    /** Some spells can be cast over and over in one turn. */
    ENDLESS_TURN(
            "A turn was still going after {limit} moves, of which the last was: {move}. Make that cost more than it gives."),
    /** The host cancelled the work, or interrupted its thread. */
    CANCELLED("The balance study was cancelled.");

    private final String template;

    BalanceReason(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}
