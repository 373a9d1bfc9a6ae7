package dev.spellwright.planeswalker;

import dev.spellwright.core.Reason;
import dev.spellwright.planeswalker.mana.Mana;
import dev.spellwright.planeswalker.mana.ManaReason;

/** Why Planeswalker refuses an action. A cost that cannot be paid has a {@link ManaReason}. */
public enum PlaneswalkerReason implements Reason {
    /** The action belongs in a combat, and there is none. */
    NO_COMBAT("There is no combat. This can be done only after one has started."),
    /** A combat cannot start during another. */
    COMBAT_UNDER_WAY("A combat is already under way. Join it, or end it first."),
    /** A combat needs someone in it. */
    NOBODY_TO_FIGHT("There is nobody in the scene. Add a caster before starting a combat."),
    /** The character is a bystander, or has left. */
    NOT_IN_COMBAT("{caster} is not in the combat. This is only for those who have joined it."),
    /** Nobody takes two places in the order. */
    ALREADY_IN_COMBAT("{caster} already has a place in the order of turns. Give each character just one."),
    /** It is someone else's turn. */
    WRONG_TURN("It is {current}'s turn, not {caster}'s. End that turn first."),
    /** The turn waits for the player's answer. */
    MUST_DECIDE("{caster} has not said whether to prepare spells this turn. Prepare them or decline first."),
    /** The moment to prepare spells has passed. */
    ALREADY_DECIDED(
            "{caster} has already prepared or declined this turn. A player is asked once a turn, and only if their preparing is ASK."),
    /** The spell, or one more copy of it, is not among those prepared. */
    NOT_PREPARED(
            "{caster} has no copy of {spell} prepared for that, and holds {prepared}. Name only what is prepared."),
    /** Even a free spell needs some mana in the pool. */
    EMPTY_POOL(
            "{caster} has no mana, and so can cast nothing, even a free spell. They need some first, from a draw or an effect."),
    /** Outside combat, no amount of the character's own mana could pay the cost. */
    WRONG_COLORS("{spell} costs {cost}, which no amount of {caster}'s mana ({colors}) can pay. Choose another spell."),
    /** More spells are named than a character may keep. */
    KEEPS_TOO_MANY("{caster} can keep {limit} spells, not {named}. Name fewer."),
    /** The draw split evenly, or the player has acted since. */
    NO_REMAINDER(
            "{caster} has no remainder to place. There is one only after an uneven draw, until they cast, are drained or change colors."),
    /** The colors named would not leave the split even. */
    UNEVEN_SPLIT("{caster} has {remainder} mana to place, at most 1 on each color. Name that many of: {colors}."),
    /** The list cannot change in combat. */
    LIST_LOCKED("{caster}'s list of spells cannot change while they are in combat. Wait until they are out of it."),
    /** A rearranged list must have the same entries. */
    NOT_THE_SAME_SPELLS(
            "The new list for {caster} leaves out {missing} and adds {extra}. Name each spell as often as it is listed now."),
    /** The pool would pass {@link Mana#MAX}. */
    POOL_FULL("{caster}'s pool has room for {room} more mana. Add no more than that.");

    private final String template;

    PlaneswalkerReason(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}
