package dev.spellwright.core.arithmetic;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;

/**
 * The odds of a fraction. They are visited rather than held, and a value may come more than once, so that rounding one
 * quotient needs no room but for its results.
 */
public final class RatioOdds {
    private static final double WORK_OF_A_VISIT = 40;
    private static final double WORK_OF_A_LOOK_UP = 200;
    /** An entry in a map, in the room of so many weights. */
    private static final int SLOTS_AN_ENTRY = 6;

    private final double count;
    private final int bits;
    private final Consumer<BiConsumer<Ratio, BigInteger>> visit;

    private RatioOdds(double count, int bits, Consumer<BiConsumer<Ratio, BigInteger>> visit) {
        this.count = count;
        this.bits = bits;
        this.visit = visit;
    }

    public static RatioOdds certain(Ratio value) {
        return new RatioOdds(1, 1, visitor -> visitor.accept(value, BigInteger.ONE));
    }

    public static RatioOdds of(Polynomial whole) {
        return new RatioOdds(whole.size(), whole.bits(), visitor -> {
            for (int i = 0; i < whole.size(); i++) {
                visitor.accept(Ratio.of(whole.values[i]), whole.weights[i]);
            }
        });
    }

    public RatioOdds map(UnaryOperator<Ratio> function, Meter meter) {
        Work.charge(meter, count * WORK_OF_A_VISIT);
        return new RatioOdds(
                count, bits, visitor -> visit.accept((value, weight) -> visitor.accept(function.apply(value), weight)));
    }

    /** A function of this value and an independent one. */
    public RatioOdds combine(RatioOdds other, BinaryOperator<Ratio> function, Meter meter) {
        // Merging pays only where each value is paired with several.
        RatioOdds a = other.count == 1 ? this : merged(meter);
        RatioOdds b = count == 1 ? other : other.merged(meter);
        Work.charge(meter, a.count * b.count * (WORK_OF_A_VISIT + Work.multiplying(a.bits, b.bits)));
        return new RatioOdds(
                a.count * b.count,
                a.bits + b.bits,
                visitor -> a.visit.accept((x, ofX) ->
                        b.visit.accept((y, ofY) -> visitor.accept(function.apply(x, y), Gather.product(ofX, ofY)))));
    }

    private RatioOdds merged(Meter meter) {
        Work.charge(meter, count * (WORK_OF_A_LOOK_UP + Work.adding(bits)));
        Map<Ratio, BigInteger> weights = new LinkedHashMap<>();
        double room = Work.slots(SLOTS_AN_ENTRY) + Work.keeping(bits);
        int[] longest = {0};
        visit.accept((value, weight) -> {
            int before = weights.size();
            BigInteger sum = weights.merge(value.reduced(), weight, BigInteger::add);
            longest[0] = Math.max(longest[0], sum.bitLength());
            Work.charge(meter, (weights.size() - before) * room);
        });
        return new RatioOdds(weights.size(), longest[0], weights::forEach);
    }

    /** Every value that can happen, at least once. */
    public List<Ratio> values(Meter meter) {
        Work.charge(meter, Work.slots(count));
        List<Ratio> values = new ArrayList<>();
        visit.accept((value, weight) -> values.add(value));
        return values;
    }

    /** The results must be from {@code min} to {@code max}. */
    public Polynomial rounded(ToIntFunction<Ratio> rounding, int min, int max, Meter meter) {
        Work.charge(meter, count * WORK_OF_A_VISIT + Math.min(count, (double) max - min + 1) * Work.keeping(bits));
        Gather results = new Gather(count, min, max, meter);
        visit.accept((value, weight) -> results.add(rounding.applyAsInt(value), weight));
        return results.total();
    }
}
