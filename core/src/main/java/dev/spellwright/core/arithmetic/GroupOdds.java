package dev.spellwright.core.arithmetic;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;

/**
 * The odds of the best few of several unlike values. For each value that the last one kept might have, it follows the
 * members in turn, by how many are better than that and how many are at least as good.
 */
public final class GroupOdds {
    private static final double WORK_OF_A_STATE = 100;

    private final List<Polynomial> members;
    private final int kept;
    private final boolean highest;
    private final Meter meter;

    private GroupOdds(List<Polynomial> members, int kept, boolean highest, Meter meter) {
        this.members = members;
        this.kept = kept;
        this.highest = highest;
        this.meter = meter;
    }

    /** The sum of any of the members must fit an int. */
    public static Polynomial keeping(List<Polynomial> members, int kept, boolean highest, Meter meter) {
        if (kept == 0) {
            return Polynomial.ONE;
        }
        if (kept == 1) {
            return members.stream()
                    .reduce((a, b) -> Pairs.extreme(a, b, highest, meter))
                    .get();
        }
        GroupOdds odds = new GroupOdds(members, kept, highest, meter);
        Work.charge(
                meter, Work.slots(members.stream().mapToDouble(Polynomial::size).sum()));
        int[] values = members.stream()
                .flatMapToInt(member -> Arrays.stream(member.values))
                .toArray();
        Arrays.sort(values);
        Blend total = new Blend();
        for (int i = 0; i < values.length; i++) {
            if (i == 0 || values[i] != values[i - 1]) {
                odds.addWithLast(values[i], total);
            }
        }
        return total.total(meter);
    }

    private void addWithLast(int last, Blend total) {
        Blend[][] sums = blank();
        sums[0][0].add(Polynomial.ONE, BigInteger.ONE);
        for (Polynomial member : members) {
            sums = after(sums, member, last);
        }
        for (int better = 0; better < kept; better++) {
            total.add(sums[better][kept].total(meter).shifted((kept - better) * last, meter), BigInteger.ONE);
        }
    }

    /** The sums of the better members, by their number and by that of those at least as good, up to {@code kept}. */
    private Blend[][] after(Blend[][] sums, Polynomial member, int last) {
        Polynomial above = member.beyond(last, highest, meter);
        BigInteger equal = member.weightOf(last);
        BigInteger worse = member.beyond(last, !highest, meter).total(meter);
        Blend[][] next = blank();
        for (int better = 0; better < kept; better++) {
            for (int good = better; good <= kept; good++) {
                Polynomial sum = sums[better][good].total(meter);
                int oneMore = Math.min(kept, good + 1);
                next[better][good].add(sum, worse);
                next[better][oneMore].add(sum, equal);
                if (better + 1 < kept) {
                    next[better + 1][oneMore].add(sum.times(above, meter), BigInteger.ONE);
                }
            }
        }
        return next;
    }

    private Blend[][] blank() {
        Work.charge(meter, kept * (kept + 1.0) * WORK_OF_A_STATE);
        Blend[][] sums = new Blend[kept][kept + 1];
        for (Blend[] row : sums) {
            Arrays.setAll(row, i -> new Blend());
        }
        return sums;
    }
}
