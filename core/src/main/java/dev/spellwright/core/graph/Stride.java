package dev.spellwright.core.graph;

import dev.spellwright.core.arithmetic.Natural;
import java.util.Arrays;

/**
 * Steps among a few positions, taken as one.
 *
 * @param ways by the place left and then the place reached, out of the total
 * @param total fits one digit of a {@link Natural}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read in the innermost loop.
record Stride(long[][] ways, long total, int steps) {
    /** As many steps at once as one digit has room for, since they then cost no more than one. */
    Stride longest(int mostSteps) {
        if ((total * total) >>> Natural.BITS != 0 || 2L * steps > mostSteps) {
            return this;
        }
        long[][] twice = new long[ways.length][ways.length];
        for (int from = 0; from < ways.length; from++) {
            for (int via = 0; via < ways.length; via++) {
                for (int to = 0; to < ways.length && ways[from][via] != 0; to++) {
                    twice[from][to] += ways[from][via] * ways[via][to];
                }
            }
        }
        return new Stride(twice, total * total, 2 * steps).longest(mostSteps);
    }

    /** Moves the weights on, so many times. */
    void take(Natural[] weights, int times) {
        Natural[] next = new Natural[ways.length];
        Arrays.setAll(next, place -> new Natural());
        for (int taken = 0; taken < times; taken++) {
            for (int to = 0; to < ways.length; to++) {
                next[to].clear();
                for (int from = 0; from < ways.length; from++) {
                    if (ways[from][to] != 0) {
                        next[to].add(weights[from], ways[from][to]);
                    }
                }
            }
            for (int place = 0; place < ways.length; place++) {
                Natural spare = weights[place];
                weights[place] = next[place];
                next[place] = spare;
            }
        }
    }

    int count() {
        int count = 0;
        for (long[] row : ways) {
            for (long way : row) {
                count += way == 0 ? 0 : 1;
            }
        }
        return count;
    }
}
