package dev.spellwright.core.engine;

import dev.spellwright.core.arithmetic.WeightSum;
import dev.spellwright.core.arithmetic.Weights;
import dev.spellwright.core.rules.Roller;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * The branches that one exploration leaves out. Totals with the same gist differ only in a result's checks, and the ways
 * through a timed loop only in its time, so one stands for the rest. If somebody reads those after all, the
 * dice that led there are followed again in full.
 */
public final class Shortcuts {
    /** Which totals of a roll are followed. */
    public enum Totals {
        EVERY,
        ONE_FOR_A_GIST,
        /** For previews, which also follow only one total of a roll for detail. */
        LOWEST,
        HIGHEST
    }

    /** What the branches that one stands for may differ in. */
    public enum Detail {
        CHECKS(1),
        TIME(2);

        private final int bit;

        Detail(int bit) {
            this.bit = bit;
        }
    }

    private Totals totals = Totals.EVERY;
    private boolean skippedTotals;
    private boolean skippedTimes;
    /** A bit for each detail that the present run has read. */
    private int read;

    Shortcuts() {}

    /** Those of a roller that explores. Any other takes none. */
    public static Shortcuts of(Roller roller) {
        return roller instanceof BranchingRoller<?> branching ? branching.shortcuts : new Shortcuts();
    }

    /** Call it before the first roll. With any but {@code EVERY}, only the quickest way through a timed loop is followed. */
    public void take(Totals followed) {
        totals = followed;
    }

    public boolean skippedTotals() {
        return skippedTotals;
    }

    public boolean skippedAny() {
        return skippedTotals || skippedTimes;
    }

    public void read(Detail detail) {
        read |= detail.bit;
    }

    public void readAll() {
        read = -1;
    }

    boolean wasRead(Detail detail) {
        return (read & detail.bit) != 0;
    }

    void startRun() {
        read = 0;
    }

    boolean skipsTimes(int passes) {
        boolean skips = skipsTotals() && passes > 1;
        skippedTimes |= skips;
        return skips;
    }

    boolean skipsTotals() {
        return totals != Totals.EVERY;
    }

    boolean skipsDetails() {
        return totals == Totals.LOWEST || totals == Totals.HIGHEST;
    }

    /** One total for each gist, with the weight of them all. */
    Weights<Integer> byGist(Weights<Integer> all, IntUnaryOperator gist) {
        Map<Integer, Integer> followed = new HashMap<>();
        WeightSum<Integer> merged = new WeightSum<>();
        for (int i = 0; i < all.size(); i++) {
            int index = totals == Totals.HIGHEST ? all.size() - 1 - i : i;
            Integer total = all.value(index);
            Integer first = followed.putIfAbsent(gist.applyAsInt(total), total);
            merged.add(first == null ? total : first, all.weight(index));
        }
        skippedTotals |= merged.size() < all.size();
        return merged.over(all.total());
    }
}
