package dev.spellwright.fudge;

import dev.spellwright.core.Reason;
import dev.spellwright.core.Roster;

/** The refusals that only Fudge gives. */
public enum FudgeReason implements Reason {
    /** The text is no rung of the ladder (F1). */
    UNREADABLE_TRAIT(
            "\"{text}\" is not a trait. Write one of {words}, a word with steps such as Legendary+2, or a number"
                    + " from -{limit} to {limit}."),
    /** Someone without the Magic skill tried to use magic (F2). */
    NO_MAGIC("{caster} has no Magic skill. Give them one, or choose another caster."),
    /** Someone without a realm skill tried to craft or memorize (F4). */
    NO_REALM_SKILL("{caster} has no {realm} skill to craft or memorize with. Give them one, or choose another caster."),
    /** The caster is stunned (F3). */
    STUNNED("{caster} is stunned. Choose another caster, or wait until a round has passed."),
    /** A backfire has taken the caster's casting for a time (F20). */
    CASTING_LOST("{caster} cannot cast yet (days left: {days}). Wait that long, or only detect and identify."),
    /** A backfire has taken the caster's casting for good (F20). */
    CASTING_LOST_FOR_GOOD("{caster} can never cast again. Choose another caster, or only detect and identify."),
    /** The caster is crafting or holding another spell (F5). */
    BUSY_CRAFTING("{caster} is already crafting {spell}. Cast it or abandon it first."),
    /** The spell needs no more crafting (F5). */
    ALREADY_CRAFTED("{caster} has already crafted {spell}. Cast it or abandon it."),
    /** The caster is memorizing another spell, or on another device (F9). */
    BUSY_MEMORIZING("{caster} is already memorizing {spell} with the {device}. Finish that or abandon it first."),
    /** There is no such task to abandon. */
    NO_TASK("{caster} is not {task} anything. Begin a task before abandoning one."),
    /** The spell is in memory, with its device at hand (F11). */
    ALREADY_MEMORIZED("{caster} has already memorized {spell}. Cast it, or forget it first."),
    /** The spell is not in memory. */
    NOT_MEMORIZED("{caster} has not memorized {spell} (in memory: {memorized}). Forget only a spell in memory."),
    /** Reasoning and Willpower leave the caster no room at all (F10). */
    NO_MEMORY("{caster} can memorize nothing until Reasoning plus Willpower is above 0. Craft the spell instead."),
    /** The caster holds as many spells as Reasoning and Willpower allow (F10). */
    MEMORY_FULL("{caster} can hold {capacity} in memory and holds {held}. Forget spells until there is room, or raise"
            + " Reasoning or Willpower."),
    /** The spell's complexity is above the realm skill (F10). */
    TOO_COMPLEX("{spell} is too complex for {caster} to memorize: {complexity} is above their skill, with any affinity."
            + " Craft it instead."),
    /** The spell's power is above the caster's limit (F10). */
    TOO_POWERFUL("{spell} has power {power}, and {caster} can memorize only up to {limit}. Choose a weaker spell."),
    /** Another spell hangs on that kind of device (F11). */
    DEVICE_IN_USE("{caster} already uses the {device} for {spell}. Choose another kind of device."),
    /** The caster has no such device at hand (F11). */
    NO_SUCH_DEVICE("{caster} has no {device} at hand. Name the device of a spell that they memorize."),
    /** The caster has lost no such device (F11). */
    DEVICE_NOT_LOST("{caster} has lost no {device}. Name a lost device of a spell that they still hold."),
    /** The caster has a spell of that name already. */
    ALREADY_KNOWN("{caster} already knows a spell named {spell}. Choose another name."),
    /** The caster has no room for another spell (F19). */
    NO_FREE_SLOT("{caster} has no free slot (slots: {slots}). Only a better realm skill brings more."),
    /** The spell is not in one of the caster's slots (F19). */
    NOT_IN_A_SLOT("{spell} is not in one of {caster}'s slots ({slots}). Raise their realm skill for more slots."),
    /** An edit would change a filled slot (F19). */
    SLOT_FIXED("{spell} fills one of {caster}'s slots for good. Keep it in its place among their spells."),
    /** A held cast must be settled first (F15). */
    CAST_HELD_OPEN("{caster}'s {spell} is held open. Counter it or close it first."),
    /** There is no held cast to counter or close (F15). */
    NO_HELD_CAST("No cast is held open. Hold one open, or declare the counterspell with the cast."),
    /** A caster tried to counter their own spell (F15). */
    OWN_SPELL("{caster} cannot counter their own spell. Choose another counterer."),
    /** The counterer has had their try (F15). */
    ALREADY_TRIED("{caster} has only one try at countering this cast. Choose another counterer."),
    /** No lasting effect has that name. */
    UNKNOWN_EFFECT(
            "There is no effect named {effect} in the scene (effects: {known}). Check the name, or add it first."),
    /** A new effect's name is in use. */
    EFFECT_NAME_TAKEN("There is already an effect named {effect} in the scene. Choose another name."),
    /** The scene holds as many effects as a {@link Roster} can. */
    TOO_MANY_EFFECTS("A scene holds at most {limit} effects. End one first."),
    /** A caster challenged themselves (F17). */
    OWN_RIVAL("{caster} cannot project power against themselves. Choose another rival."),
    /** A contestant is in another Power Projection, or in one on other terms (F17). */
    IN_A_CONTEST(
            "{challenger} has challenged {rival} at {power} power a round. Play that contest out first, unless {rival}"
                    + " declines it before its first round."),
    /** Nobody has challenged the caster (F17). */
    NOT_CHALLENGED("Nobody has challenged {caster}. Only the rival can decline, after a challenge."),
    /** The contest's first round has been rolled (F17). */
    CONTEST_BEGUN("It is too late for {caster} to decline. Play the contest out.");

    private final String template;

    FudgeReason(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}
