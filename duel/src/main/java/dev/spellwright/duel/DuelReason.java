package dev.spellwright.duel;

import dev.spellwright.core.Reason;

/** The refusals of a duel's own rules. */
public enum DuelReason implements Reason {
    /** Text is not an effect. */
    UNREADABLE_EFFECT(
            "\"{effect}\" is not an effect: {problem}. Write it like damage 2d6+1, or heal 1d4 for 3 on caster."),
    /** Duels are for the three built-in systems. */
    UNKNOWN_SYSTEM("There are no duels in {system}. Use Bluvardy, Fudge or Planeswalker."),
    /** A caster or a target has no part in the duel. */
    NOT_A_DUELIST("{caster} is not one of the duelists, who are: {duelists}."),
    /** An amount names a number that the system's casts do not have. */
    UNKNOWN_NUMBER("{spell} names @{name}, which a cast in this system does not have. Choose from: {known}."),
    /** An amount cannot be rolled with one of the numbers that a cast may give it. */
    IMPOSSIBLE_AMOUNT("An amount of {spell} cannot be rolled with {numbers}: {problem}"),
    /** The scene is in the middle of something. */
    ALREADY_UNDER_WAY("A duel cannot start during {what}. Start from a scene with none."),
    /** A side has won, or the round limit has passed. */
    DUEL_OVER("The duel is over. Start another, or go back to an earlier game."),
    /** It is someone else's move. */
    NOT_YOUR_MOVE("It is {mover}'s move, not {caster}'s. Play or pass that first."),
    /** The action is no part of a duel's turn. */
    NOT_IN_A_DUEL("A duel has no place for this: {action}. Choose one of the duel's moves."),
    /** The target is out. */
    TARGET_OUT("{target} is out, and takes no effect. Choose another target."),
    /** A Fudge cast names its own counterspells (D7). */
    DECLARED_COUNTER(
            "In a duel each rival decides on a counterspell after seeing the roll. Declare none with the cast."),
    /** A Fudge spell is neither crafted nor memorized (D7). */
    NOT_READY("{caster} has not crafted {spell}, and cannot cast it from memory. Craft it first, a roll a turn."),
    /** There are no more than seven prepared spells, or none is that one (D8). */
    NOTHING_TO_DISCARD(
            "{caster} has no copy of {spell} to discard. Discard only prepared spells, while more than 7 are left."),
    /** Discarding has begun, and ends the turn (D8). */
    DISCARDING("{caster} is discarding, which ends the turn. Discard down to 7, or pass.");

    private final String template;

    DuelReason(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}
