package dev.spellwright.core.arithmetic;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** A sum of polynomials, each times a factor. */
final class Blend {
    private record Part(Polynomial odds, BigInteger factor) {}

    private final List<Part> parts = new ArrayList<>();

    void add(Polynomial odds, BigInteger factor) {
        if (odds.size() > 0 && factor.signum() != 0) {
            parts.add(new Part(odds, factor));
        }
    }

    Polynomial total(Meter meter) {
        if (parts.isEmpty()) {
            return Polynomial.NOTHING;
        }
        double count = 0;
        double made = 0;
        double work = 0;
        int bits = 0;
        long min = Integer.MAX_VALUE;
        long max = Integer.MIN_VALUE;
        for (Part part : parts) {
            int own = part.odds.bits();
            count += part.odds.size();
            // A fair die's weights all share the factor.
            made += own == 1 && part.odds.min() > max ? 1 : part.odds.size();
            work += part.odds.size() * (own == 1 ? Work.adding(0) : Work.multiplying(own, part.factor.bitLength()));
            bits = Math.max(bits, own + part.factor.bitLength());
            min = Math.min(min, part.odds.min());
            max = Math.max(max, part.odds.max());
        }
        Work.charge(meter, work + Math.min(made, (double) (max - min + 1)) * Work.keeping(bits));
        Gather sum = new Gather(count, min, max, meter);
        for (Part part : parts) {
            for (int i = 0; i < part.odds.size(); i++) {
                sum.add(part.odds.values[i], Gather.product(part.odds.weights[i], part.factor));
            }
        }
        return sum.total();
    }
}
