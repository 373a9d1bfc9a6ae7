package dev.spellwright.fudge.duel;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.FudgeSpell;

/**
 * A Power Projection that is proposed or under way (F17).
 *
 * @param challenger the challenger's name
 * @param rival the other contestant's name
 * @param powerPerRound what each pays for a round, from 1 to 1,000,000
 * @param challengerScore the challenger's points, from 0 to 9
 * @param rivalScore the rival's points, from 0 to 9
 * @param begun whether a round has been rolled, after which the rival cannot decline
 */
public record Contest(
        String challenger, String rival, int powerPerRound, int challengerScore, int rivalScore, boolean begun) {
    /** The points that win. */
    public static final int WINNING_SCORE = 10;

    /** Checks the ranges. */
    public Contest {
        requireNonNull(challenger, "challenger");
        requireNonNull(rival, "rival");
        Require.range("powerPerRound", powerPerRound, 1, FudgeSpell.MAX_POWER);
        Require.range("challengerScore", challengerScore, 0, WINNING_SCORE - 1);
        Require.range("rivalScore", rivalScore, 0, WINNING_SCORE - 1);
        if (!begun && challengerScore + rivalScore > 0) {
            throw new InvalidValueException("begun", "must be true once someone has scored");
        }
    }
}
