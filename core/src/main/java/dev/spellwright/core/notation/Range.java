package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Ratio;
import dev.spellwright.core.rolling.Stop;
import java.util.Arrays;
import java.util.List;

/**
 * The bounds of a part, as fractions.
 *
 * @param bottom no value of the part has a larger denominator
 */
record Range(Ratio least, Ratio most, long bottom) {
    /** For a part whose names have no values yet. */
    static final Range UNKNOWN = new Range(Ratio.of(0), Ratio.of(0), 1);

    /** About a millisecond, so that no text takes long to parse. */
    private static final long WORK_OF_LOOKING = 1_000_000;

    static Range of(List<Ratio> values, long bottom) {
        Ratio least = values.get(0);
        Ratio most = least;
        for (Ratio value : values) {
            least = least.min(value);
            most = most.max(value);
        }
        return new Range(least, most, bottom);
    }

    /**
     * The values of a part at which a function with one turn, at a pivot, can be greatest or least: the part's bounds,
     * and its nearest values on each side of the pivot. If those take too long to find, the pivot stands in for them.
     */
    static List<Ratio> landmarks(Node part, int pivot) {
        Range range = part.range();
        Ratio turn = Ratio.of(pivot);
        if (range.least.isAtLeast(turn) || turn.isAtLeast(range.most)) {
            return Arrays.asList(range.least, range.most);
        }
        Ratio below = range.least;
        Ratio above = range.most;
        for (Ratio value : Stop.within(
                        WORK_OF_LOOKING, meter -> part.ratioOdds(meter).values(meter))
                .getOrElse(() -> Arrays.asList(turn))) {
            below = turn.isAtLeast(value) ? below.max(value) : below;
            above = value.isAtLeast(turn) ? above.min(value) : above;
        }
        return Arrays.asList(range.least, below, above, range.most);
    }

    /** No value of the part has a numerator further from 0. */
    long top() {
        return Math.max(-least.floor(), most.ceiling()) * bottom;
    }
}
