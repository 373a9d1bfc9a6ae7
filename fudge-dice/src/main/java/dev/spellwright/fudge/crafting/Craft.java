package dev.spellwright.fudge.crafting;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Repeated;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.Pace;
import dev.spellwright.fudge.internal.CraftingTask;
import dev.spellwright.fudge.internal.Limits;
import dev.spellwright.fudge.internal.Readiness;
import io.vavr.control.Either;

/**
 * Begins or carries on crafting a spell, without releasing it (F5, F8). It costs nothing. Running out of turns is a
 * failure that keeps the progress.
 *
 * @param caster the caster's name
 * @param spell the spell's name
 * @param modifier the host's modifier to each roll, from -1,000 to 1,000
 * @param pace whether to roll one round or all
 * @param turns the most rounds to spend when crafting to the end, from 1 to 100,000
 */
public record Craft(String caster, String spell, int modifier, Pace pace, int turns) implements FudgeAction<Result> {
    /** Checks the ranges. */
    public Craft {
        requireNonNull(caster, "caster");
        requireNonNull(spell, "spell");
        requireNonNull(pace, "pace");
        Limits.modifier(modifier);
        Limits.turns(turns);
    }

    /** Crafts to the end, for up to 100 rounds. */
    public static Craft of(String caster, String spell) {
        return new Craft(caster, spell, 0, Pace.TO_THE_END, Limits.USUAL_TURNS);
    }

    /** This action for one round only. */
    public Craft oneTurn() {
        return new Craft(caster, spell, modifier, Pace.ONE_TURN, turns);
    }

    /** This action, run to the end with another limit on rounds. */
    public Craft withTurns(int turns) {
        return new Craft(caster, spell, modifier, Pace.TO_THE_END, turns);
    }

    /** This action with a modifier of the host's. */
    public Craft withModifier(int modifier) {
        return new Craft(caster, spell, modifier, pace, turns);
    }

    @Override
    public Either<Refusal, Plan<FudgeScene, Result>> check(Fudge rules, FudgeScene scene) {
        return Readiness.toCast(scene, caster)
                .flatMap(crafter -> Casters.findSpell(crafter, crafter.spells(), spell)
                        .flatMap(known -> CraftingTask.check(rules, crafter, known, modifier)))
                .map(task -> roller -> {
                    Result.Builder result = Result.builder();
                    Repeated<Integer> end = task.rolls().run(roller, pace, turns);
                    FudgeCaster after = task.keep(end, result);
                    Outcome outcome = task.rolls().outcome(end, pace);
                    return new Change<>(scene.withCaster(after), result.build(outcome));
                });
    }

    @Override
    public String describe() {
        return caster + " crafts " + spell;
    }
}
