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
 * Ends a character's turn, discarding down to seven spells, and begins the next. That one rolls a d4 for mana, and
 * then a d6 for spells if its player always prepares.
 *
 * @param caster the character's name
 * @param keep up to seven prepared spells to keep; the highest of the others make up the seven (P8)
 */
public record EndTurn(String caster, Seq<String> keep) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public EndTurn {
        requireNonNull(caster, "caster");
        keep = Names.copyOf("keep", keep);
    }

    /** The end of a turn, keeping the spells highest in the list. */
    public static EndTurn of(String caster) {
        return new EndTurn(caster, List.empty());
    }

    /** This action, keeping these spells. Name a spell twice to keep two copies. */
    public EndTurn keeping(String... spells) {
        return keeping(Arrays.asList(spells));
    }

    /** This action, keeping these spells. Name a spell twice to keep two copies. */
    public EndTurn keeping(Iterable<String> spells) {
        return new EndTurn(caster, List.ofAll(spells));
    }

    @Override
    public Either<Refusal, Plan<PlaneswalkerScene, Result>> check(Planeswalker rules, PlaneswalkerScene scene) {
        return Who.inCombat(scene, caster)
                .flatMap(who ->
                        Who.isFree(scene, who) ? Preparation.chosen(who, keep) : Either.left(Who.notNow(scene, who)))
                .flatMap(chosen -> Proceedings.plan(scene, now -> {
                    Turns.end(now, chosen, rules);
                    Turns.begin(now);
                }));
    }

    @Override
    public String describe() {
        return caster + " ends the turn" + Words.keeping(keep);
    }
}
