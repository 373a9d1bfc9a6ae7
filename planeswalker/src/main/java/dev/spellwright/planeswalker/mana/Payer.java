package dev.spellwright.planeswalker.mana;

import dev.spellwright.core.Adjustments;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.rules.Require;
import io.vavr.control.Either;
import org.immutables.value.Value;

/**
 * Finds a payment whenever one exists, whatever the order of the symbols (P17). It spends the least life, then the
 * least mana. Among such payments, plain symbols take their own color; then the symbols with a choice of color, and
 * last the generic part, take one mana at a time: colorless if it will do, or else from the largest pile that will,
 * the first in color order among equals.
 */
@Value.Immutable(builder = false)
public abstract sealed class Payer permits ImmutablePayer {
    /** The life of a payer or a character, unless given. */
    public static final int DEFAULT_LIFE = 20;

    /** The most life. */
    public static final int MAX_LIFE = 1_000_000;

    private static final int LIFE_PER_SYMBOL = 2;

    Payer() {}

    /** A payer with 20 life, under the standard color rule. */
    public static Payer of(Mana pool) {
        return ImmutablePayer.of(pool, DEFAULT_LIFE, ColorRule.ANY, Mana.NONE, 0);
    }

    /** The mana to pay from, with any that is kept back. */
    public abstract Mana pool();

    /** The life to pay from, from 1 to 1,000,000, of which a payment leaves at least 1 (P18). */
    public abstract int life();

    /** Which mana may pay the generic part (P13). */
    public abstract ColorRule colorRule();

    /** The mana that counts as absent. None unless given. */
    public abstract Mana keptBack();

    /** What is added to the generic part of every cost, from -1,000,000 to 1,000,000. A discount is negative. */
    public abstract int costChange();

    /** This payer with other life. At 1 it pays in mana alone. */
    public abstract Payer withLife(int life);

    /** This payer under another color rule. */
    public abstract Payer withColorRule(ColorRule colorRule);

    /**
     * This payer with another change of cost in place of its own. It changes the generic part, after X and the reading
     * of each symbol are chosen, and never below 0.
     */
    public abstract Payer withCostChange(int costChange);

    abstract Payer withKeptBack(Mana keptBack);

    /** This payer as if some of its mana were absent. */
    public final Payer keepingBack(Mana kept) {
        return kept.isEmpty()
                ? this
                : withKeptBack(pool().minus(pool().minus(keptBack()).minus(kept)));
    }

    @Value.Check
    void checkRanges() {
        Require.range("life", life(), 1, MAX_LIFE);
        Require.range("costChange", costChange(), -Adjustments.MAX_COST_CHANGE, Adjustments.MAX_COST_CHANGE);
    }

    /** The payment for a cost with X at 0, or what is short. */
    public final Either<Refusal, Payment> pay(ManaCost cost) {
        return pay(cost, 0);
    }

    /** The payment for a cost with an X from 0 to {@link Mana#MAX}, or what is short. */
    public final Either<Refusal, Payment> pay(ManaCost cost, int x) {
        if (hasNoPlaceFor(x, cost)) {
            return Either.left(ManaReason.NO_X.refuse(cost));
        }
        Reckoning reckoning = reckon(cost, x, usableFor(cost));
        int withLife = reckoning.fewestWithLife();
        if (withLife == Reckoning.IMPOSSIBLE) {
            return Either.left(Shortage.of(this, cost, x, mostWithLife(cost)));
        }
        if (withLife > mostWithLife(cost)) {
            return Either.left(ManaReason.SHORT_OF_LIFE.refuse(cost, LIFE_PER_SYMBOL * withLife, life()));
        }
        return Either.right(new Payment(reckoning.spend(withLife), LIFE_PER_SYMBOL * withLife));
    }

    /** Gives a player's own payment back if it can be made and pays the cost with nothing over. */
    public final Either<Refusal, Payment> check(ManaCost cost, int x, Payment payment) {
        if (hasNoPlaceFor(x, cost)) {
            return Either.left(ManaReason.NO_X.refuse(cost));
        }
        if (cost.demand().snow) {
            return Either.left(ManaReason.NO_SNOW_MANA.refuse(cost));
        }
        Mana usable = usableFor(cost);
        if (!usable.contains(payment.mana())) {
            return Either.left(
                    ManaReason.MANA_NOT_USABLE.refuse(payment.mana().minus(usable), cost, Shortage.means(this, cost)));
        }
        int withLife = payment.life() / LIFE_PER_SYMBOL;
        if (payment.life() % LIFE_PER_SYMBOL != 0
                || withLife > cost.demand().phyrexians
                || reckon(cost, x, payment.mana()).doubledToTakeAll(withLife) == Reckoning.IMPOSSIBLE) {
            return Either.left(ManaReason.WRONG_PAYMENT.refuse(Shortage.asAsked(cost, x, costChange()), payment));
        }
        return withLife > mostWithLife(cost)
                ? Either.left(ManaReason.SHORT_OF_LIFE.refuse(cost, payment.life(), life()))
                : Either.right(payment);
    }

    /** How much of a discount a payment leaves unused, since the generic part stops at 0. It is checked first. */
    public final Either<Refusal, Integer> unusedDiscount(ManaCost cost, int x, Payment payment) {
        return check(cost, x, payment).map(paid -> {
            Reckoning reckoning = reckon(cost, x, paid.mana());
            return (int) Math.max(0, -reckoning.generic(reckoning.doubledToTakeAll(paid.life() / LIFE_PER_SYMBOL)));
        });
    }

    /** The largest X that can be paid, spending life if that helps, or what is short even with X at 0. */
    public final Either<Refusal, Integer> largestX(ManaCost cost) {
        if (!cost.hasX()) {
            return Either.left(ManaReason.NO_X.refuse(cost));
        }
        long spare = reckon(cost, 0, usableFor(cost)).spare(mostWithLife(cost));
        return pay(cost).map(any -> (int) Math.min(Mana.MAX, spare / cost.demand().xs));
    }

    private Reckoning reckon(ManaCost cost, int x, Mana from) {
        return new Reckoning(cost.demand(), from, x, costChange());
    }

    private static boolean hasNoPlaceFor(int x, ManaCost cost) {
        return Require.range("x", x, 0, Mana.MAX) > 0 && !cost.hasX();
    }

    private int mostWithLife(ManaCost cost) {
        return Math.min(cost.demand().phyrexians, (life() - 1) / LIFE_PER_SYMBOL);
    }

    final Mana usableFor(ManaCost cost) {
        Mana offered = keptBack().isEmpty() ? pool() : pool().minus(keptBack());
        int colors = cost.demand().colors;
        if (colorRule() == ColorRule.ANY || colors == 0) {
            return offered;
        }
        int[] piles = offered.toPiles();
        for (int pile = 0; pile < Piles.COLORLESS; pile++) {
            piles[pile] = Piles.has(colors, pile) ? piles[pile] : 0;
        }
        return Mana.ofPiles(piles);
    }
}
