package dev.spellwright.bluvardy;

import dev.spellwright.bluvardy.verse.Couplet;
import dev.spellwright.bluvardy.verse.Verse;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Check;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Event;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import io.vavr.collection.List;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** B3 to B19: the steps of a cast, in the order that a GM takes them. Every refusal comes before anything is spent. */
record CastRule(Bluvardy rules, BluvardyScene scene, BluvardyCaster caster, BluvardySpell spell) {
    /** B3: the caster must be there, and know the spell. */
    static Either<Refusal, CastRule> of(Bluvardy rules, BluvardyScene scene, String casterName, String spellName) {
        return Casters.find(scene.casters(), casterName)
                .flatMap(caster -> Casters.findSpell(caster, caster.spells(), spellName)
                        .map(spell -> new CastRule(rules, scene, caster, spell)));
    }

    static Either<Refusal, Plan<BluvardyScene, CastResult>> check(
            Bluvardy rules, BluvardyScene scene, BluvardyCast cast) {
        return of(rules, scene, cast.caster(), cast.spell()).flatMap(rule -> rule.check(cast));
    }

    /** The same steps with a fresh, good verse taken for granted. */
    static Either<Refusal, Plan<BluvardyScene, CastResult>> suppose(
            Bluvardy rules, BluvardyScene scene, BluvardyCast cast) {
        return of(rules, scene, cast.caster(), cast.spell())
                .flatMap(rule -> ManaCostRule.price(rules, rule.caster, rule.spell, cast)
                        .map(cost -> rule.plan(cast, cost, scene, List.empty())));
    }

    private Either<Refusal, Plan<BluvardyScene, CastResult>> check(BluvardyCast cast) {
        return ManaCostRule.price(rules, caster, spell, cast)
                .flatMap(cost -> VerseRule.read(cast.verse())
                        .flatMap(verse -> VerseRule.faultOf(rules, spell, verse, cast.ruling())
                                .toLeft(verse))
                        .map(verse -> plan(
                                cast,
                                cost,
                                scene.withSpent(scene.spent().plus(verse, caster.name(), rules.coupletScope())),
                                staleCouplets(verse))));
    }

    /** B12. */
    VerseCard card(String text) {
        return VerseRule.read(text)
                .fold(
                        tooLong -> new VerseCard(text, true, Option.some(tooLong)),
                        verse -> new VerseCard(
                                text,
                                staleCouplets(verse).isEmpty(),
                                VerseRule.faultOf(rules, spell, verse, RhymeRuling.BY_JUDGE)));
    }

    /** B10 and B19: the mana and the couplets are spent whatever happens next. */
    private Plan<BluvardyScene, CastResult> plan(
            BluvardyCast cast, Cost cost, BluvardyScene spoken, List<Event> stale) {
        BluvardyCaster tired = caster.withMana(caster.mana() - cost.total(Resource.MANA));
        BluvardyScene after = spoken.withCaster(tired);
        if (!stale.isEmpty()) {
            // B9: no die is rolled.
            Result.Builder result = Result.builder().cost(cost);
            stale.forEach(result::event);
            return Plan.certain(after, result.build(Outcome.FAILURE, tired, spell, cast.target()));
        }
        CastingRollRule roll = CastingRollRule.of(rules, caster, spell, cast);
        return roller -> {
            Check check = roll.roll(roller);
            Result.Builder result = Result.builder().cost(cost).check(check);
            if (check.roll() == CastingRollRule.NATURAL_FAILURE) {
                result.event(new BluvardyEvent.NaturalTwenty(tired.name()));
            }
            Outcome outcome = check.passed() ? Outcome.SUCCESS : Outcome.FAILURE;
            return new Change<>(after, result.build(outcome, tired, spell, cast.target()));
        };
    }

    private List<Event> staleCouplets(Verse verse) {
        List<Event> stale = List.empty();
        for (int number = verse.couplets().size(); number > 0; number--) {
            Couplet couplet = verse.couplets().get(number - 1);
            if (scene.spent().contains(couplet, caster.name())) {
                stale = stale.prepend(new BluvardyEvent.StaleCouplet(number, couplet.toString()));
            }
        }
        return stale;
    }
}
