package dev.spellwright.fudge.effects;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.houserules.DetectionTable;
import dev.spellwright.fudge.internal.Limits;
import dev.spellwright.fudge.internal.Plans;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * Rolls Magic to feel magic at a distance, against the {@link DetectionTable} (F13). It is free and takes a round.
 * Beyond the reach of the magic's power it fails with no roll.
 *
 * @param caster the caster's name
 * @param magic the name of an effect in the scene or, with {@code castBy}, of a spell
 * @param castBy the name of the caster whose spell it is, if it is not a lasting effect
 * @param metres the distance, rounded up, from 0 to 1,000,000,000
 * @param modifier the host's modifier to the roll, from -1,000 to 1,000
 */
public record Detect(String caster, String magic, Option<String> castBy, int metres, int modifier)
        implements FudgeAction<Result> {
    /** Checks the ranges. */
    public Detect {
        Sensing.checkNames(caster, magic, castBy);
        Require.range("metres", metres, 0, Limits.METRES);
        Limits.modifier(modifier);
    }

    /** Feels for a lasting effect. */
    public static Detect of(String caster, String magic, int metres) {
        return new Detect(caster, magic, Option.none(), metres, 0);
    }

    /** This action, feeling for a caster's spell of that name in place of an effect. */
    public Detect castBy(String other) {
        return new Detect(caster, magic, Option.some(requireNonNull(other, "castBy")), metres, modifier);
    }

    /** This action with a modifier of the host's. */
    public Detect withModifier(int modifier) {
        return new Detect(caster, magic, castBy, metres, modifier);
    }

    @Override
    public Either<Refusal, Plan<FudgeScene, Result>> check(Fudge rules, FudgeScene scene) {
        return Sensing.check(scene, caster, magic, castBy).map(sensing -> {
            String name = sensing.caster().name();
            DetectionTable.PowerRow row =
                    rules.detectionTable().rowFor(sensing.spell().power());
            if (metres > row.reach()) {
                Result nothing = Result.builder()
                        .time(Plans.ONE_ROUND)
                        .event(new FudgeEvent.OutOfReach(name, metres))
                        .build(Outcome.FAILURE);
                return Plan.certain(sensing.after(), nothing);
            }
            int difficulty = row.difficulty().value() + rules.detectionTable().bonusAt(metres);
            return sensing.plan(rules, "detection", modifier, difficulty, new FudgeEvent.Detected(name, metres));
        });
    }

    @Override
    public String describe() {
        return caster + " feels for " + magic + " at " + metres + " m";
    }
}
