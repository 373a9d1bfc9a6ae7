package dev.spellwright.planeswalker;

import dev.spellwright.core.CastResult;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.planeswalker.mana.Mana;
import dev.spellwright.planeswalker.mana.ManaCost;
import dev.spellwright.planeswalker.mana.ManaReason;
import dev.spellwright.planeswalker.mana.Payer;
import dev.spellwright.planeswalker.mana.Payment;
import io.vavr.control.Either;

/** P11 to P15: casting a spell, which rolls nothing. */
record CastRule(
        Planeswalker rules,
        PlaneswalkerScene scene,
        PlaneswalkerCast cast,
        PlaneswalkerCaster who,
        PlaneswalkerSpell spell) {
    /** Enough of any one color for the dearest cost. */
    private static final int UNLIMITED = ManaCost.MAX_SYMBOLS * ManaCost.MAX_NUMBER;

    static Either<Refusal, Plan<PlaneswalkerScene, CastResult>> cast(
            Planeswalker rules, PlaneswalkerScene scene, PlaneswalkerCast cast) {
        return Casters.find(scene.casters(), cast.caster())
                .flatMap(who -> Casters.findSpell(who, who.spells(), cast.spell())
                        .map(spell -> new CastRule(rules, scene, cast, who, spell)))
                .flatMap(rule -> scene.isFighting(rule.who) ? rule.inCombat() : rule.outsideCombat());
    }

    private Either<Refusal, Plan<PlaneswalkerScene, CastResult>> inCombat() {
        return Rules.free(scene, who).flatMap(free -> payment()).map(this::paying);
    }

    private Either<Refusal, Payment> payment() {
        if (who.hand().get().prepared().indexOf(spell.name()) < 0) {
            return Either.left(PreparationRule.notPrepared(who, spell.name()));
        }
        if (who.pool().isEmpty()) {
            return Either.left(PlaneswalkerReason.EMPTY_POOL.refuse(who.name()));
        }
        return cast.payment().isDefined()
                ? payer().check(spell.cost(), cast.x(), cast.payment().get())
                : payer().pay(spell.cost(), cast.x());
    }

    private Payer payer() {
        return rules.payerFor(who)
                .keepingBack(cast.keptBack())
                .withCostChange(cast.adjustments().costChange());
    }

    private Plan<PlaneswalkerScene, CastResult> paying(Payment paid) {
        PlaneswalkerCaster after = who.holding(who.hand().get().casting(spell.name(), paid.mana(), rules.spentSpells()))
                .withLife(who.life() - paid.life());
        Result.Builder result = announced().cost(itemised(paid));
        if (!paid.mana().isEmpty()) {
            result.event(new PlaneswalkerEvent.ManaSpent(who.name(), paid.mana()));
        }
        return Plan.certain(
                ManaDrawRule.settled(scene.with(after), who),
                result.build(Outcome.SUCCESS, after, spell, cast.target()));
    }

    private Cost itemised(Payment paid) {
        int change = cast.adjustments().costChange();
        int unused = change < 0
                ? payer().unusedDiscount(spell.cost(), cast.x(), paid).get()
                : 0;
        Cost asWritten = Cost.of(who.name(), Resource.MANA, paid.mana().total() - change - unused, "spell");
        return cast.adjustments()
                .itemised(asWritten, who.name(), Resource.MANA)
                .plus(who.name(), Resource.MANA, unused, "unused discount")
                .plus(who.name(), Resource.LIFE, paid.life(), "Phyrexian mana");
    }

    private Either<Refusal, Plan<PlaneswalkerScene, CastResult>> outsideCombat() {
        if (cast.x() > 0 && !spell.cost().hasX()) {
            return Either.left(ManaReason.NO_X.refuse(spell.cost()));
        }
        Mana unlimited =
                ManaDrawRule.shared(UNLIMITED * Math.max(1, who.colors().size()), who.colors());
        // At 1 life the payer spends none: a spell that costs nothing must be within reach of the mana alone.
        return Payer.of(unlimited)
                .withLife(1)
                .withColorRule(rules.colorRule())
                .pay(spell.cost())
                .mapLeft(shortage -> PlaneswalkerReason.WRONG_COLORS.refuse(
                        spell.name(), spell.cost(), who.name(), Words.colors(who.colors())))
                .map(payable -> Plan.certain(scene, announced().build(Outcome.SUCCESS, who, spell, cast.target())));
    }

    private Result.Builder announced() {
        Result.Builder result = Result.builder();
        return spell.cost().hasX() ? result.event(new PlaneswalkerEvent.XChosen(who.name(), cast.x())) : result;
    }
}
