package dev.spellwright.bluvardy;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Spent couplets that a new one may be a light edit of. Their sketches lie side by side in short runs, so that a long shelf
 * is read quickly and grows without being copied.
 */
final class Shelf {
    static final Shelf EMPTY = new Shelf(0, new long[0], new Wording[0], null);

    private static final int RUN = 32;

    final int size;
    private final long[] sketches;
    private final Wording[] run;
    private final @Nullable Shelf older;

    private Shelf(int size, long[] sketches, Wording[] run, @Nullable Shelf older) {
        this.size = size;
        this.sketches = sketches;
        this.run = run;
        this.older = older;
    }

    Shelf plus(Wording spent) {
        int kept = run.length % RUN;
        long[] moreSketches = Arrays.copyOf(sketches, kept + 1);
        Wording[] longerRun = new Wording[kept + 1];
        System.arraycopy(run, 0, longerRun, 0, kept);
        moreSketches[kept] = spent.sketch;
        longerRun[kept] = spent;
        return new Shelf(size + 1, moreSketches, longerRun, run.length == RUN ? this : older);
    }

    boolean hasOriginalOf(Wording said) {
        for (Shelf part = this; part != null; part = part.older) {
            for (int i = 0; i < part.sketches.length; i++) {
                if (said.mayKeepMostOf(part.sketches[i]) && said.isLightEditOf(part.run[i])) {
                    return true;
                }
            }
        }
        return false;
    }
}
