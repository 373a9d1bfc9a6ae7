package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.CastResult;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Require;
import dev.spellwright.planeswalker.mana.Mana;
import dev.spellwright.planeswalker.mana.ManaCost;
import dev.spellwright.planeswalker.mana.ManaReason;
import dev.spellwright.planeswalker.mana.Payer;
import dev.spellwright.planeswalker.mana.Payment;
import io.vavr.collection.List;
import io.vavr.control.Either;
import io.vavr.control.Option;

/**
 * Casts a spell, with no roll. In combat it must be prepared and paid for on the caster's own turn (P11, P14). Outside
 * combat it is free, and so the payment and the mana kept back are ignored (P15).
 *
 * @param caster the caster's name
 * @param spell the spell's name
 * @param target whom or what the spell is aimed at; none by default
 * @param x the X of a cost that has one, from 0, the default, to {@link Mana#MAX}
 * @param payment the exact payment; by default the {@link Payer} finds one
 * @param keptBack mana that counts as absent when paying; none by default
 */
public record PlaneswalkerCast(
        String caster, String spell, Option<String> target, int x, Option<Payment> payment, Mana keptBack)
        implements PlaneswalkerAction<CastResult> {
    /** Enough of any one color for the dearest cost. */
    private static final int UNLIMITED = ManaCost.MAX_SYMBOLS * ManaCost.MAX_NUMBER;

    /** Checks the range of X. */
    public PlaneswalkerCast {
        requireNonNull(caster, "caster");
        requireNonNull(spell, "spell");
        requireNonNull(target, "target");
        Require.range("x", x, 0, Mana.MAX);
        requireNonNull(payment, "payment");
        requireNonNull(keptBack, "keptBack");
    }

    /** A cast with the default for every choice. */
    public static PlaneswalkerCast of(String caster, String spell) {
        return new PlaneswalkerCast(caster, spell, Option.none(), 0, Option.none(), Mana.NONE);
    }

    /** This cast, aimed at a target. */
    public PlaneswalkerCast at(String target) {
        return new PlaneswalkerCast(caster, spell, Option.some(requireNonNull(target, "target")), x, payment, keptBack);
    }

    /** This cast with another X. */
    public PlaneswalkerCast withX(int x) {
        return new PlaneswalkerCast(caster, spell, target, x, payment, keptBack);
    }

    /** This cast, paid with exactly this mana and no life. */
    public PlaneswalkerCast paying(Mana mana) {
        return paying(Payment.of(mana));
    }

    /** This cast, paid with exactly this. */
    public PlaneswalkerCast paying(Payment payment) {
        return new PlaneswalkerCast(
                caster, spell, target, x, Option.some(requireNonNull(payment, "payment")), keptBack);
    }

    /** This cast, leaving some mana untouched. */
    public PlaneswalkerCast keepingBack(Mana keptBack) {
        return new PlaneswalkerCast(caster, spell, target, x, payment, keptBack);
    }

    @Override
    public Either<Refusal, Plan<PlaneswalkerScene, CastResult>> check(Planeswalker rules, PlaneswalkerScene scene) {
        Either<Refusal, PlaneswalkerCaster> found = Casters.find(scene.casters(), caster);
        if (found.isLeft()) {
            return Either.left(found.getLeft());
        }
        PlaneswalkerCaster who = found.get();
        Either<Refusal, PlaneswalkerSpell> known = Casters.findSpell(who, who.spells(), spell);
        if (known.isLeft()) {
            return Either.left(known.getLeft());
        }
        if (Who.isFree(scene, who)) {
            return inCombat(rules, scene, who, known.get());
        }
        return scene.isFighting(who)
                ? Either.left(Who.notNow(scene, who))
                : outsideCombat(rules, scene, who, known.get());
    }

    private Either<Refusal, Plan<PlaneswalkerScene, CastResult>> inCombat(
            Planeswalker rules, PlaneswalkerScene scene, PlaneswalkerCaster who, PlaneswalkerSpell known) {
        Hand hand = who.hand().get();
        int position = hand.prepared().indexOf(known.name());
        if (position < 0) {
            return Either.left(Preparation.notPrepared(who, known.name()));
        }
        if (hand.pool().isEmpty()) {
            return Either.left(PlaneswalkerReason.EMPTY_POOL.refuse(who.name()));
        }
        Payer payer = rules.payerFor(who).keepingBack(keptBack);
        Either<Refusal, Payment> answer =
                payment.isDefined() ? payer.check(known.cost(), x, payment.get()) : payer.pay(known.cost(), x);
        if (answer.isLeft()) {
            return Either.left(answer.getLeft());
        }
        Payment paid = answer.get();
        PlaneswalkerCaster after = who.holding(hand.casting(position, paid.mana(), rules.spentSpells()))
                .withLife(who.life() - paid.life());
        Result.Builder result = announce(who, known)
                .cost(Cost.of(who.name(), Resource.MANA, paid.mana().total(), "spell")
                        .plus(who.name(), Resource.LIFE, paid.life(), "Phyrexian mana"));
        if (!paid.mana().isEmpty()) {
            result.event(new PlaneswalkerEvent.ManaSpent(who.name(), paid.mana()));
        }
        // Casting is the action after which the remainder of the draw stays where it is (P3).
        PlaneswalkerScene next = scene.with(after).with(scene.combat().get().withRemainder(List.empty()));
        return Either.right(Plan.certain(next, result.build(Outcome.SUCCESS, after, known, target)));
    }

    private Either<Refusal, Plan<PlaneswalkerScene, CastResult>> outsideCombat(
            Planeswalker rules, PlaneswalkerScene scene, PlaneswalkerCaster who, PlaneswalkerSpell known) {
        if (x > 0 && !known.cost().hasX()) {
            return Either.left(ManaReason.NO_X.refuse(known.cost()));
        }
        Mana unlimited = who.colors().isEmpty() ? Mana.ofColorless(UNLIMITED) : ManaDraw.each(UNLIMITED, who.colors());
        // At 1 life the payer spends none: a spell that costs nothing must be within reach of the mana alone.
        if (new Payer(unlimited, 1, rules.colorRule()).pay(known.cost()).isLeft()) {
            return Either.left(PlaneswalkerReason.WRONG_COLORS.refuse(
                    known.name(), known.cost(), who.name(), Words.colors(who.colors())));
        }
        return Either.right(Plan.certain(scene, announce(who, known).build(Outcome.SUCCESS, who, known, target)));
    }

    private Result.Builder announce(PlaneswalkerCaster who, PlaneswalkerSpell known) {
        Result.Builder result = Result.builder();
        return known.cost().hasX() ? result.event(new PlaneswalkerEvent.XChosen(who.name(), x)) : result;
    }

    @Override
    public String describe() {
        return caster + " casts " + spell + target.map(name -> " at " + name).getOrElse("")
                + (x > 0 ? " with X = " + x : "");
    }
}
