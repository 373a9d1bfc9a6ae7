package dev.spellwright.core;

/** The refusals that any system can give. */
public enum CoreReason implements Reason {
    /** Nobody in the scene has that name. */
    UNKNOWN_CASTER("There is no caster named {caster} in the scene. Add them first, or choose from: {known}."),
    /** A joining caster's name is in use. */
    NAME_TAKEN("There is already a caster named {caster} in the scene. Choose another name."),
    /** The scene holds as many casters as a {@link Roster} can. */
    SCENE_FULL("A scene holds at most {limit} casters. Let one leave first."),
    /** The caster knows no spell of that name. */
    UNKNOWN_SPELL("{caster} does not know a spell named {spell}. Teach it first, or choose from: {known}."),
    /** The caster cannot pay. */
    NOT_ENOUGH("{caster} needs {needed} {resource} and has {available}. Restore some, or choose something cheaper."),
    /** The action is not one of this system's own. */
    FOREIGN_ACTION("{system} has no such action. Use one of its own."),
    /** Scripted dice ran out before the action was over. */
    OUT_OF_FACES("The scripted dice ran out at {dice} for {why}. Roll {missing} more {die}, add the faces to the script"
            + " and try again."),
    /** A scripted face is not on the die being rolled. */
    NO_SUCH_FACE("A {die} for {why} cannot show {face}. Script a face from {lowest} to {highest}."),
    /** Exact odds would take too long. */
    TOO_MUCH_WORK("Exact odds for this need more than the work limit of {limit}. Use a simulation instead, or pass a"
            + " larger WorkLimit."),
    /** A study's policy picked an action that the rules refuse. */
    POLICY_REFUSED("The policy's action at step {step} ({action}) is refused: {refusal} Have the policy pick another"
            + " action there, or stop."),
    /** Exact odds or a search went too far into a game. */
    TOO_MANY_ROUNDS(
            "Exact odds and search look at most {limit} rounds ahead. Use a simulation instead, or longer rounds."),
    /** A strategy picked something that its game does not list. */
    NOT_A_MOVE("{move} is not one of the moves in that position."),
    /** A replayed step did not go as it was recorded. */
    REPLAY_DIFFERS("Step {step} ({action}) differs from the journal. Recorded: {recorded} Replayed: {replayed} Replay"
            + " with the rules that it was recorded under."),
    /** Every replayed step went as recorded, but the scene at the end is not the recorded one. */
    REPLAY_ENDS_ELSEWHERE(
            "Every step replays as recorded, but the last scene differs. Check whether the journal's first"
                    + " or last scene was edited.");

    private final String template;

    CoreReason(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}
