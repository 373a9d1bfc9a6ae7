package dev.spellwright.fudge;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Cost;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.internal.Limits;
import dev.spellwright.fudge.internal.Plans;
import io.vavr.control.Either;

/**
 * Gives a caster power back, up to their maximum (F2). The host decides when power returns.
 *
 * @param caster the caster's name
 * @param amount the most to give, from 0 to 1,000,000
 */
public record Restore(String caster, int amount) implements FudgeAction<Result> {
    /** Checks the range. */
    public Restore {
        requireNonNull(caster, "caster");
        Require.range("amount", amount, 0, Limits.POWER);
    }

    /** Restores up to an amount of power. */
    public static Restore of(String caster, int amount) {
        return new Restore(caster, amount);
    }

    @Override
    public Either<Refusal, Plan<FudgeScene, Result>> check(Fudge rules, FudgeScene scene) {
        return Casters.find(scene.casters(), caster).flatMap(found -> {
            int gained = Math.min(amount, found.maxPower() - found.power());
            return Plans.done(
                    scene.withCaster(found.withPower(found.power() + gained)),
                    Result.builder()
                            .cost(Cost.of(found.name(), Resource.POWER, -gained, "restored"))
                            .event(new FudgeEvent.PowerRestored(found.name(), gained)));
        });
    }

    @Override
    public String describe() {
        return caster + " regains up to " + amount + " power";
    }
}
