package dev.spellwright.core.arithmetic;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** The odds of a value that comes from one of several cases, each with a weight and odds of its own. */
public final class Mixture {
    private record Case(BigInteger weight, Polynomial odds, BigInteger total) {}

    private final Meter meter;
    private final List<Case> cases = new ArrayList<>();
    /** A multiple of the total weight of each case's odds. */
    private BigInteger common = BigInteger.ONE;

    Mixture(Meter meter) {
        this.meter = meter;
    }

    /** With a case for each number of dice or sides. The largest goes first, since its work foretells the rest. */
    public static Polynomial over(Polynomial choice, IntFunction<Polynomial> then, Meter meter) {
        if (choice.size() == 1) {
            return then.apply(choice.min());
        }
        Mixture mixture = new Mixture(meter);
        int last = choice.size() - 1;
        long before = meter.spent();
        mixture.add(choice.weights[last], then.apply(choice.values[last]));
        // Work seldom grows faster than the cube of the dice or the sides, so half of this is a low guess.
        double shares = 0;
        for (int i = 0; i < last; i++) {
            double share = (double) choice.values[i] / choice.max();
            shares += share * share * share;
        }
        Work.foresee(meter, shares * (double) (meter.spent() - before) / 2);
        for (int i = 0; i < last; i++) {
            mixture.add(choice.weights[i], then.apply(choice.values[i]));
        }
        return mixture.total();
    }

    void add(BigInteger weight, Polynomial odds) {
        BigInteger total = odds.total(meter);
        // Once for the divisor, and once for this case's share of the multiple.
        Work.charge(meter, 4 * Work.dividing(common.bitLength(), total.bitLength()));
        common = common.multiply(total.divide(Gcd.of(common, total)));
        cases.add(new Case(weight, odds, total));
    }

    Polynomial total() {
        Blend blend = new Blend();
        for (Case each : cases) {
            Work.charge(
                    meter,
                    Work.dividing(common.bitLength(), each.total.bitLength()) + Work.keeping(common.bitLength()));
            blend.add(each.odds, common.divide(each.total).multiply(each.weight));
        }
        return blend.total(meter);
    }
}
