package dev.spellwright.fudge.duel;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Outcome;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeSpell;

/**
 * Proposes a Power Projection and rolls nothing, so that the rival can {@link Decline} it or play it as a
 * {@link PowerProjection} (F17). It is free, and ends {@link Outcome#UNDER_WAY}.
 *
 * @param challenger the challenger's name
 * @param rival the other contestant's name
 * @param powerPerRound what each would pay for a round, from 1 to 1,000,000
 */
public record Challenge(String challenger, String rival, int powerPerRound) implements FudgeAction<Result> {
    /** Checks the range. */
    public Challenge {
        requireNonNull(challenger, "challenger");
        requireNonNull(rival, "rival");
        Require.range("powerPerRound", powerPerRound, 1, FudgeSpell.MAX_POWER);
    }

    /** Challenges a rival. */
    public static Challenge of(String challenger, String rival, int powerPerRound) {
        return new Challenge(challenger, rival, powerPerRound);
    }

    @Override
    public String describe() {
        return challenger + " challenges " + rival + " at " + powerPerRound + " power a round";
    }
}
