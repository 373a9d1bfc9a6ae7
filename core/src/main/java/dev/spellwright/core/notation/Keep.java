package dev.spellwright.core.notation;

import dev.spellwright.core.rolling.Stop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code kh}, {@code kl}, {@code dh} and {@code dl}: only the highest or the lowest add up.
 *
 * @param keeps whether the number is of those kept, rather than of those dropped
 * @param highest whether it is the highest that are kept
 */
record Keep(boolean keeps, boolean highest, Node number, int at) {
    /** How many of so many are kept, which is all of them if there is no such modifier. */
    static int kept(@Nullable Keep keep, int size) {
        return keep == null ? size : keep.of(size);
    }

    int of(int size) {
        return keeps ? (int) number.min : size - (int) number.min;
    }

    void check(long size, Limits limits) {
        if (number.min < 0) {
            throw limits.refuse(NotationReason.NEGATIVE_COUNT, at);
        }
        if (number.min > size) {
            throw new Stop(NotationReason.NOT_ENOUGH_DICE.refuse(limits.position(at), size));
        }
    }

    Keep bound(Binding binding) {
        return new Keep(keeps, highest, Constant.folding(number.bound(binding)), at);
    }

    /** Which of the values are dropped. Of equal ones, the earlier are kept. */
    boolean[] dropped(int[] values) {
        List<Integer> bestFirst = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            bestFirst.add(i);
        }
        bestFirst.sort(Comparator.comparingInt(i -> highest ? ~values[i] : values[i]));
        boolean[] dropped = new boolean[values.length];
        for (int i : bestFirst.subList(of(values.length), values.length)) {
            dropped[i] = true;
        }
        return dropped;
    }

    /** The sum of the scores of those kept, of the values from one index to another. They are left as they are. */
    int total(int[] values, int from, int to, @Nullable Target target) {
        int kept = of(to - from);
        int[] sorted = Arrays.copyOfRange(values, from, to);
        Arrays.sort(sorted);
        int total = 0;
        for (int i = 0; i < kept; i++) {
            total += Target.score(target, sorted[highest ? sorted.length - 1 - i : i]);
        }
        return total;
    }

    void write(Writer text) {
        text.add(keeps ? "k" : "d").add(keeps == highest ? "h" : "l").addNumber(number);
    }
}
