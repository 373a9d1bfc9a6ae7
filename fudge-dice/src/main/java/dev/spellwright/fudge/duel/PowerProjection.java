package dev.spellwright.fudge.duel;

import dev.spellwright.core.Outcome;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Pace;
import org.immutables.value.Value;

/**
 * Begins or carries on a contest of raw power that the rival has agreed to (F17). Each round both pay, and roll Magic,
 * the challenger first. The outcome is the challenger's: {@link Outcome#SUCCESS}, {@link Outcome#FAILURE} or
 * {@link Outcome#DRAW}, or {@link Outcome#UNDER_WAY} after a single round that decides nothing.
 */
@Value.Immutable
public abstract sealed class PowerProjection implements FudgeAction<Result> permits ImmutablePowerProjection {
    PowerProjection() {}

    /** A contest played to its end. */
    public static PowerProjection of(String challenger, String rival, int powerPerRound) {
        return ImmutablePowerProjection.create(challenger, rival, powerPerRound, Pace.TO_THE_END);
    }

    /** The rest of a contest that is in the scene. */
    public static PowerProjection of(Contest contest) {
        return of(contest.challenger(), contest.rival(), contest.powerPerRound());
    }

    /** The challenger's name. */
    public abstract String challenger();

    /** The other contestant's name. */
    public abstract String rival();

    /** What each pays for a round, from 1 to 1,000,000. */
    public abstract int powerPerRound();

    /** Whether to roll one round or all. */
    public abstract Pace pace();

    /** This action for one round only. */
    public final PowerProjection oneTurn() {
        return withPace(Pace.ONE_TURN);
    }

    /** This action at another pace. */
    public abstract PowerProjection withPace(Pace pace);

    @Value.Check
    void check() {
        Require.range("powerPerRound", powerPerRound(), 1, FudgeSpell.MAX_POWER);
    }

    @Override
    public final String describe() {
        return "Power Projection: " + challenger() + " against " + rival() + ", at " + powerPerRound()
                + " power a round";
    }
}
