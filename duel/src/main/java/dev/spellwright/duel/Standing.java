package dev.spellwright.duel;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.rules.Require;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * How a duelist stands.
 *
 * @param hitPoints what is left; at 0 they are out
 * @param ward the damage that their ward can still absorb
 * @param lasting the effects that last on them, oldest first
 * @param stunned whether they will lose their next turn (D7)
 * @param paysInHitPoints whether they know a spell with Phyrexian mana, so that the system must know their hit points (D8)
 */
public record Standing(int hitPoints, int ward, Seq<Lasting> lasting, boolean stunned, boolean paysInHitPoints) {
    /**
     * An effect that lasts (D5).
     *
     * @param caster who cast it
     * @param spell the spell's name
     * @param number which of the spell's effects it is, from 0
     * @param kind what it does
     * @param amount what is rolled each turn or, for a ward, modifier or discount, the number that was rolled
     * @param turnsLeft the bearer's turns that have yet to start under it; none if it has no end
     */
    public record Lasting(
            String caster,
            String spell,
            int number,
            SpellEffect.Kind kind,
            DiceExpression amount,
            Option<Integer> turnsLeft) {
        /** Checks that the amount names nothing, and the range. */
        public Lasting {
            Require.name("caster", caster);
            Require.name("spell", spell);
            requireNonNull(kind, "kind");
            if (!amount.names().isEmpty()) {
                throw new InvalidValueException("amount", "must name nothing, but is " + amount);
            }
            Require.range("turnsLeft", turnsLeft.getOrElse(0), 0, SpellEffect.MAX_TURNS);
        }

        boolean isFrom(Lasting other) {
            return caster.equals(other.caster) && spell.equals(other.spell);
        }

        boolean isSameAs(Lasting other) {
            return isFrom(other) && number == other.number;
        }

        Lasting older() {
            return new Lasting(caster, spell, number, kind, amount, turnsLeft.map(left -> Math.max(0, left - 1)));
        }
    }

    /** Checks the ranges. */
    public Standing {
        Require.range("hitPoints", hitPoints, 0, Duelist.MAX_HIT_POINTS);
        Require.range("ward", ward, 0, Duelist.MAX_HIT_POINTS);
        requireNonNull(lasting, "lasting");
    }

    /** Whether they are out of the duel. */
    public boolean isOut() {
        return hitPoints == 0;
    }

    Standing with(int hitPoints, int ward) {
        return new Standing(hitPoints, ward, lasting, stunned, paysInHitPoints);
    }

    Standing withLasting(Seq<Lasting> lasting) {
        return new Standing(hitPoints, ward, lasting, stunned, paysInHitPoints);
    }

    Standing withStunned(boolean stunned) {
        return new Standing(hitPoints, ward, lasting, stunned, paysInHitPoints);
    }
}
