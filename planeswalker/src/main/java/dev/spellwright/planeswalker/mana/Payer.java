package dev.spellwright.planeswalker.mana;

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
        return ImmutablePayer.of(pool, DEFAULT_LIFE, ColorRule.ANY);
    }

    /** The mana to pay from. */
    public abstract Mana pool();

    /** The life to pay from, from 1 to 1,000,000, of which a payment leaves at least 1 (P18). */
    public abstract int life();

    /** Which mana may pay the generic part (P13). */
    public abstract ColorRule colorRule();

    /** This payer with other life. At 1 it pays in mana alone. */
    public abstract Payer withLife(int life);

    /** This payer under another color rule. */
    public abstract Payer withColorRule(ColorRule colorRule);

    abstract Payer withPool(Mana pool);

    /** This payer as if some of its mana were absent. */
    public final Payer keepingBack(Mana kept) {
        return withPool(pool().minus(kept));
    }

    @Value.Check
    void checkRanges() {
        Require.range("life", life(), 1, MAX_LIFE);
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
        Mana usable = usableFor(cost);
        Reckoning reckoning = new Reckoning(cost.demand(), usable, x);
        int withLife = reckoning.fewestWithLife();
        if (withLife == Reckoning.IMPOSSIBLE) {
            return Either.left(Shortage.of(cost, x, usable, mostWithLife(cost)));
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
            return Either.left(ManaReason.MANA_NOT_USABLE.refuse(payment.mana().minus(usable), cost, usable));
        }
        int withLife = payment.life() / LIFE_PER_SYMBOL;
        if (payment.life() % LIFE_PER_SYMBOL != 0
                || withLife > cost.demand().phyrexians
                || !new Reckoning(cost.demand(), payment.mana(), x).canTakeAll(withLife)) {
            return Either.left(ManaReason.WRONG_PAYMENT.refuse(Shortage.withX(cost, x), payment));
        }
        return withLife > mostWithLife(cost)
                ? Either.left(ManaReason.SHORT_OF_LIFE.refuse(cost, payment.life(), life()))
                : Either.right(payment);
    }

    /** The largest X that can be paid, spending life if that helps, or what is short even with X at 0. */
    public final Either<Refusal, Integer> largestX(ManaCost cost) {
        if (!cost.hasX()) {
            return Either.left(ManaReason.NO_X.refuse(cost));
        }
        Demand demand = cost.demand();
        return pay(cost)
                .map(any -> (int) new Reckoning(demand, usableFor(cost), 0).spare(mostWithLife(cost)) / demand.xs);
    }

    private static boolean hasNoPlaceFor(int x, ManaCost cost) {
        return Require.range("x", x, 0, Mana.MAX) > 0 && !cost.hasX();
    }

    private int mostWithLife(ManaCost cost) {
        return Math.min(cost.demand().phyrexians, (life() - 1) / LIFE_PER_SYMBOL);
    }

    private Mana usableFor(ManaCost cost) {
        int colors = cost.demand().colors;
        if (colorRule() == ColorRule.ANY || colors == 0) {
            return pool();
        }
        int[] piles = pool().toPiles();
        for (int pile = 0; pile < Piles.COLORLESS; pile++) {
            piles[pile] = Piles.has(colors, pile) ? piles[pile] : 0;
        }
        return Mana.ofPiles(piles);
    }
}
