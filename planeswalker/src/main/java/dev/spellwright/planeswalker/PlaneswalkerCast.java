package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Adjustments;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.SpellAction;
import dev.spellwright.core.rules.Require;
import dev.spellwright.planeswalker.mana.Mana;
import dev.spellwright.planeswalker.mana.Payer;
import dev.spellwright.planeswalker.mana.Payment;
import io.vavr.control.Option;
import org.immutables.value.Value;

/**
 * Casts a spell, with no roll. In combat it must be prepared and paid for on the caster's own turn (P11, P14). Outside
 * combat it is free, and so the payment, the mana kept back and changes of cost are ignored (P15).
 */
@Value.Immutable(builder = false)
public abstract sealed class PlaneswalkerCast
        implements PlaneswalkerAction<CastResult>, SpellAction<PlaneswalkerScene, CastResult>
        permits ImmutablePlaneswalkerCast {
    PlaneswalkerCast() {}

    /** A cast with the default for every choice. */
    public static PlaneswalkerCast of(String caster, String spell) {
        return ImmutablePlaneswalkerCast.of(
                caster, spell, Option.none(), 0, Option.none(), Mana.NONE, Adjustments.NONE);
    }

    @Override
    public abstract String caster();

    @Override
    public abstract String spell();

    @Override
    public abstract Option<String> target();

    /** The X of a cost that has one, from 0, the default, to {@link Mana#MAX}. */
    public abstract int x();

    /** The exact payment. By default the {@link Payer} finds one. */
    public abstract Option<Payment> payment();

    /** Mana that counts as absent when paying. None by default. */
    public abstract Mana keptBack();

    /** Changes of cost fall on the generic part. Modifiers have no effect, since nothing is rolled. */
    @Override
    public abstract Adjustments adjustments();

    @Override
    public abstract PlaneswalkerCast withAdjustments(Adjustments adjustments);

    @Override
    public final PlaneswalkerCast withModifier(String name, int amount) {
        return withAdjustments(adjustments().withModifier(name, amount));
    }

    @Override
    public final PlaneswalkerCast withCostChange(String name, int amount) {
        return withAdjustments(adjustments().withCostChange(name, amount));
    }

    /** This cast, aimed at a target. */
    public final PlaneswalkerCast at(String target) {
        return withTarget(Option.some(requireNonNull(target, "target")));
    }

    /** This cast with another X. */
    public abstract PlaneswalkerCast withX(int x);

    /** This cast, paid with exactly this mana and no life. */
    public final PlaneswalkerCast paying(Mana mana) {
        return paying(Payment.of(mana));
    }

    /** This cast, paid with exactly this. */
    public final PlaneswalkerCast paying(Payment payment) {
        return withPayment(Option.some(requireNonNull(payment, "payment")));
    }

    /** This cast, leaving some mana untouched. */
    public final PlaneswalkerCast keepingBack(Mana keptBack) {
        return withKeptBack(keptBack);
    }

    abstract PlaneswalkerCast withTarget(Option<String> target);

    abstract PlaneswalkerCast withPayment(Option<Payment> payment);

    abstract PlaneswalkerCast withKeptBack(Mana keptBack);

    @Value.Check
    void check() {
        Require.range("x", x(), 0, Mana.MAX);
    }

    @Override
    public final String describe() {
        return SpellAction.super.describe() + (x() > 0 ? " with X = " + x() : "");
    }
}
