package dev.spellwright.bluvardy;

import dev.spellwright.bluvardy.FreshnessRule.Spoken;
import dev.spellwright.bluvardy.verse.Couplet;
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
import io.vavr.collection.Seq;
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
        return of(rules, scene, cast.caster(), cast.spell()).flatMap(rule -> rule.suppose(cast));
    }

    private Either<Refusal, Plan<BluvardyScene, CastResult>> check(BluvardyCast cast) {
        return ManaCostRule.price(rules, caster, spell, cast)
                .flatMap(cost -> VerseRule.read(cast.verse())
                        .flatMap(verse -> VerseRule.check(rules, spell, verse, cast.ruling()))
                        .map(couplets -> plan(cast, cost, speak(couplets))));
    }

    private Either<Refusal, Plan<BluvardyScene, CastResult>> suppose(BluvardyCast cast) {
        return ManaCostRule.price(rules, caster, spell, cast)
                .map(cost -> plan(cast, cost, new Spoken(scene, List.empty())));
    }

    /** B12. */
    VerseCard card(String text) {
        return VerseRule.read(text)
                .fold(
                        tooLong -> new VerseCard(text, true, Option.some(tooLong)),
                        verse -> new VerseCard(
                                text,
                                speak(RhymeSchemeRule.couplets(rules, verse))
                                        .staleness()
                                        .isEmpty(),
                                VerseRule.check(rules, spell, verse, RhymeRuling.BY_JUDGE)
                                        .swap()
                                        .toOption()));
    }

    private Spoken speak(Seq<Couplet> couplets) {
        return FreshnessRule.speak(rules, scene, caster.name(), couplets);
    }

    /** B10 and B19: the mana and the couplets are spent whatever happens next. */
    private Plan<BluvardyScene, CastResult> plan(BluvardyCast cast, Cost cost, Spoken spoken) {
        BluvardyCaster tired = caster.withMana(caster.mana() - cost.total(Resource.MANA));
        BluvardyScene after = spoken.scene().withCaster(tired);
        List<Event> stale = cast.ruling() == RhymeRuling.STALE_BY_GM
                ? spoken.staleness().append(new BluvardyEvent.RuledStale())
                : spoken.staleness();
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
}
