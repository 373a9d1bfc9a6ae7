package dev.spellwright.core.graph;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Weights;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Numbered targets, each with its exact weight and its chance as a double. */
public final class Branches {
    private static final long BYTES = 140;
    private static final long BYTES_A_BRANCH = 30;

    private final long[] targets;
    private final double[] chances;
    private final BigInteger[] weights;
    private final BigInteger total;
    private final long work;
    private long highest = Long.MIN_VALUE;
    private @Nullable Meter charged;

    /** The work is what it took to find them. */
    public Branches(Weights<Long> found, long work) {
        this.targets = new long[found.size()];
        this.chances = new double[found.size()];
        this.weights = new BigInteger[found.size()];
        this.total = found.total();
        this.work = work;
        // Both may be too large for a double.
        int excess = Math.max(0, total.bitLength() - Long.SIZE);
        double whole = total.shiftRight(excess).doubleValue();
        for (int i = 0; i < targets.length; i++) {
            targets[i] = found.value(i);
            highest = Math.max(highest, targets[i]);
            weights[i] = found.weight(i);
            chances[i] = weights[i].shiftRight(excess).doubleValue() / whole;
        }
    }

    public static Branches certain(long target) {
        return new Branches(Weights.certain(target), 0);
    }

    /** Charges each meter once for finding them, so that what is remembered from other jobs changes no count. */
    public void charge(Meter meter) {
        if (work > 0 && charged != meter) {
            meter.spend(work);
            charged = meter;
        }
    }

    public long bytes() {
        return BYTES + BYTES_A_BRANCH * targets.length;
    }

    public int size() {
        return targets.length;
    }

    public long highest() {
        return highest;
    }

    public long target(int branch) {
        return targets[branch];
    }

    public double chance(int branch) {
        return chances[branch];
    }

    public BigInteger weight(int branch) {
        return weights[branch];
    }

    public BigInteger total() {
        return total;
    }
}
