package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.KeepOdds;
import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.dice.Die;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** {@code kh}, {@code kl}, {@code dh} and {@code dl}: only the highest or the lowest dice add up. */
final class Keeping extends Term {
    /** Whether it was written as keeping, rather than as dropping the rest. */
    private final boolean keep;

    private final boolean keepsHighest;
    private final int kept;

    Keeping(int count, Die die, boolean keep, boolean highest, int number) {
        this(count, die, keep ? number : count - number, keep == highest, keep);
    }

    private Keeping(int count, Die die, int kept, boolean keepsHighest, boolean keep) {
        super(count, die, (long) kept * die.lowest(), (long) kept * die.highest());
        this.keep = keep;
        this.keepsHighest = keepsHighest;
        this.kept = kept;
    }

    @Override
    int roll(Tray tray) {
        // With many large dice this sum may wrap, but the kept ones fit, so taking one away is still exact.
        int all = tray.rollAll(count, die);
        if (kept == count - 1) {
            return all - tray.extremeOfLast(count, !keepsHighest);
        }
        if (kept == 1) {
            return tray.extremeOfLast(count, keepsHighest);
        }
        int[] sorted = tray.last(count);
        Arrays.sort(sorted);
        int from = keepsHighest ? count - kept : 0;
        int total = 0;
        for (int i = 0; i < kept; i++) {
            total += sorted[from + i];
        }
        return total;
    }

    /** Of equal faces, the earlier are kept. */
    @Override
    List<Face> read(int[] faces, int from) {
        List<Face> read = new ArrayList<>();
        List<Integer> bestFirst = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            read.add(Face.kept(faces[from + i]));
            bestFirst.add(i);
        }
        bestFirst.sort(Comparator.comparingInt(i -> keepsHighest ? -faces[from + i] : faces[from + i]));
        for (int i : bestFirst.subList(kept, count)) {
            read.set(i, new Face(faces[from + i], 0, Face.Fate.DROPPED));
        }
        return read;
    }

    @Override
    Polynomial odds(Meter meter) {
        if (kept == 0 || kept == count) {
            return new Plain(kept, die).odds(meter);
        }
        Polynomial aboveLeast = KeepOdds.highest(count, die.sides(), kept, meter);
        // The lowest dice are the highest of a die numbered backwards.
        return keepsHighest
                ? aboveLeast.shifted((int) min, meter)
                : aboveLeast.negated(meter).shifted((int) max, meter);
    }

    @Override
    String modifier() {
        return (keep ? "k" : "d") + (keep == keepsHighest ? "h" : "l") + (keep ? kept : count - kept);
    }
}
