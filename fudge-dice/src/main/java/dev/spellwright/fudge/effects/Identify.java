package dev.spellwright.fudge.effects;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.internal.Limits;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * Rolls Magic against a spell's complexity to tell what it is (F13). It is free and takes a round.
 *
 * @param caster the caster's name
 * @param magic the name of an effect in the scene or, with {@code castBy}, of a spell
 * @param castBy the name of the caster whose spell it is, if it is not a lasting effect
 * @param modifier the host's modifier to the roll, from -1,000 to 1,000
 */
public record Identify(String caster, String magic, Option<String> castBy, int modifier)
        implements FudgeAction<Result> {
    /** Checks the range. */
    public Identify {
        Sensing.checkNames(caster, magic, castBy);
        Limits.modifier(modifier);
    }

    /** Identifies a lasting effect. */
    public static Identify of(String caster, String magic) {
        return new Identify(caster, magic, Option.none(), 0);
    }

    /** This action, identifying a caster's spell of that name in place of an effect. */
    public Identify castBy(String other) {
        return new Identify(caster, magic, Option.some(requireNonNull(other, "castBy")), modifier);
    }

    /** This action with a modifier of the host's. */
    public Identify withModifier(int modifier) {
        return new Identify(caster, magic, castBy, modifier);
    }

    @Override
    public Either<Refusal, Plan<FudgeScene, Result>> check(Fudge rules, FudgeScene scene) {
        return Sensing.check(scene, caster, magic, castBy).map(sensing -> {
            FudgeSpell spell = sensing.spell();
            FudgeEvent identified = new FudgeEvent.Identified(sensing.caster().name(), spell.name());
            return sensing.plan(
                    rules, "identification", modifier, spell.complexity().value(), identified);
        });
    }

    @Override
    public String describe() {
        return caster + " identifies " + magic;
    }
}
