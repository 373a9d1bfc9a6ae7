package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.Arrays;

/**
 * Takes a character out of the combat, but not out of the scene (P10). On their own turn this ends the turn, as
 * {@link EndTurn} does. The last to leave ends the combat.
 *
 * @param caster the character's name
 * @param keep up to seven prepared spells to keep; the highest of the others make up the seven (P8)
 */
public record LeaveCombat(String caster, Seq<String> keep) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public LeaveCombat {
        requireNonNull(caster, "caster");
        keep = Names.copyOf("keep", keep);
    }

    /** The character's exit from the combat, keeping the spells highest in the list. */
    public static LeaveCombat of(String caster) {
        return new LeaveCombat(caster, List.empty());
    }

    /** This action, keeping these spells. Name a spell twice to keep two copies. */
    public LeaveCombat keeping(String... spells) {
        return keeping(Arrays.asList(spells));
    }

    /** This action, keeping these spells. Name a spell twice to keep two copies. */
    public LeaveCombat keeping(Iterable<String> spells) {
        return new LeaveCombat(caster, List.ofAll(spells));
    }

    @Override
    public Either<Refusal, Plan<PlaneswalkerScene, Result>> check(Planeswalker rules, PlaneswalkerScene scene) {
        return Who.inCombat(scene, caster)
                .flatMap(who -> Preparation.chosen(who, keep)
                        .flatMap(
                                chosen -> Proceedings.plan(scene, now -> Turns.leave(now, who.name(), chosen, rules))));
    }

    @Override
    public String describe() {
        return caster + " leaves the combat" + Words.keeping(keep);
    }
}
