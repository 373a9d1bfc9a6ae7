package dev.spellwright.bluvardy;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Cost;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Require;
import io.vavr.control.Either;

/**
 * Gives a caster mana, up to their maximum (B2).
 *
 * @param caster the caster's name
 * @param amount how much to give, from 0 to {@link BluvardyCaster#MAX_MANA}
 */
public record Restore(String caster, int amount) implements BluvardyAction<Result> {
    /** Rejects null and an amount out of range. */
    public Restore {
        requireNonNull(caster, "caster");
        Require.range("amount", amount, 0, BluvardyCaster.MAX_MANA);
    }

    /** Gives a caster this much mana. */
    public static Restore of(String caster, int amount) {
        return new Restore(caster, amount);
    }

    @Override
    public Either<Refusal, Plan<BluvardyScene, Result>> check(Bluvardy rules, BluvardyScene scene) {
        return Casters.find(scene.casters(), caster).map(found -> {
            int gained = Math.min(amount, found.maxMana() - found.mana());
            BluvardyCaster rested = found.withMana(found.mana() + gained);
            Result result = Result.builder()
                    .cost(Cost.of(rested.name(), Resource.MANA, -gained, "restored"))
                    .event(new BluvardyEvent.ManaRestored(rested.name(), gained, rested.mana()))
                    .build(Outcome.SUCCESS);
            return Plan.certain(scene.withCasters(scene.casters().with(rested)), result);
        });
    }

    @Override
    public String describe() {
        return caster + " regains up to " + amount + " mana";
    }
}
