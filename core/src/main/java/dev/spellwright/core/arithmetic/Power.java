package dev.spellwright.core.arithmetic;

import java.math.BigInteger;

/**
 * The odds of a sum of many dice, in time that grows only with the number of totals.
 *
 * <p>With {@code D} for the derivative times {@code x}, a power {@code F = P^n} obeys {@code P * DF = n * DP * F}. Any
 * equation {@code left * DF = right * F} gives each weight of {@code F} from those before it, at one multiplication for
 * each term of the equation. So we first multiply {@code P} by a factor that leaves few terms: {@code 1 - x} for a run of
 * equal weights, times a <i>pattern</i> that cancels whatever else repeats. All values are counted from the least.
 */
public final class Power {
    private static final Polynomial ONE_MINUS_X =
            new Polynomial(new int[] {0, 1}, new BigInteger[] {BigInteger.ONE, BigInteger.ONE.negate()});

    private final Polynomial left;
    private final Polynomial right;
    private final BigInteger firstWeight;
    private final long degree;
    private final double bits;
    private final boolean symmetric;

    private Power(
            Polynomial left, Polynomial right, BigInteger firstWeight, long degree, double bits, boolean symmetric) {
        this.left = left;
        this.right = right;
        this.firstWeight = firstWeight;
        this.degree = degree;
        this.bits = bits;
        this.symmetric = symmetric;
    }

    static Power of(int count, Polynomial die, Polynomial pattern, Meter meter) {
        double total = 0;
        for (BigInteger weight : die.weights) {
            total += weight.doubleValue();
        }
        double bits = count * Work.log2(total);
        Work.charge(meter, Work.multiplying(bits, bits));

        Polynomial base = die.fromZero(meter);
        Polynomial repeat = pattern.fromZero(meter);
        Polynomial few = base.steps(meter).times(repeat, meter);
        Polynomial left = base;
        Polynomial right;
        if (2 * few.size() <= base.size()) {
            // P is few / factor, so the quotient rule applies.
            Polynomial factor = ONE_MINUS_X.times(repeat, meter);
            left = few.times(factor, meter);
            right = few.slope(count).times(factor, meter).plus(few.times(factor.slope(-count), meter));
        } else {
            right = base.slope(count);
        }
        return new Power(left, right, base.weights[0].pow(count), (long) count * base.max(), bits, base.isSymmetric());
    }

    /** Whether a joint equation takes fewer multiplications than every pair of totals would. */
    boolean isWorthJoining(Power other) {
        long terms = Math.min((long) left.size() * other.left.size(), left.span() + other.left.span());
        return (double) terms * (double) (degree + other.degree) < (double) degree * (double) other.degree;
    }

    /** Both sums added together, by the product rule. */
    Power join(Power other, Meter meter) {
        Work.charge(meter, Work.multiplying(bits, other.bits));
        return new Power(
                left.times(other.left, meter),
                right.times(other.left, meter).plus(left.times(other.right, meter)),
                firstWeight.multiply(other.firstWeight),
                degree + other.degree,
                bits + other.bits,
                symmetric && other.symmetric);
    }

    Polynomial solve(Meter meter) {
        return solve(Work.keeping(bits), meter);
    }

    /** For a power that is let go before the next is found, by a caller who has paid for the room of one. */
    Polynomial solveInPassing(Meter meter) {
        return solve(0, meter);
    }

    private Polynomial solve(double roomOfOne, Meter meter) {
        int[] lags = left.valuesWith(right);
        long last = symmetric ? degree / 2 : degree;
        double factorBits = Math.max(left.bits(), right.bits()) + Work.log2(degree + 1.0);
        double workOfOne = (lags.length - 1) * Work.multiplying(bits, factorBits) + Work.dividing(bits, factorBits);
        Work.charge(meter, Work.slots(degree + 1.0) + last * (workOfOne + roomOfOne));

        // At x^k the equation reads: the sum over each lag of (right[lag] - (k - lag) * left[lag]) * F[k - lag] is 0.
        BigInteger[] factors = new BigInteger[lags.length];
        BigInteger[] declines = new BigInteger[lags.length];
        for (int i = 0; i < lags.length; i++) {
            factors[i] = right.weightOf(lags[i]);
            declines[i] = left.weightOf(lags[i]);
        }
        BigInteger[] weights = new BigInteger[(int) degree + 1];
        weights[0] = firstWeight;
        BigInteger divisor = BigInteger.ZERO;
        for (int k = 1; k <= last; k++) {
            BigInteger sum = BigInteger.ZERO;
            for (int i = 1; i < lags.length && lags[i] <= k; i++) {
                sum = sum.add(weights[k - lags[i]].multiply(factors[i]));
                factors[i] = factors[i].subtract(declines[i]);
            }
            divisor = divisor.add(declines[0]);
            weights[k] = sum.divide(divisor);
        }
        for (int k = (int) last + 1; k <= degree; k++) {
            weights[k] = weights[(int) degree - k];
        }
        return Polynomial.dense(0, weights);
    }
}
