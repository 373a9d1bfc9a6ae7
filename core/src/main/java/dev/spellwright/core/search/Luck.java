package dev.spellwright.core.search;

import dev.spellwright.core.generator.SplitMix;

/** An opponent's own chance, which has nothing to do with the game's dice. */
final class Luck {
    private long state;

    Luck(long seed) {
        state = SplitMix.fork(seed, 0);
    }

    /** From 0 up to 1. */
    double share() {
        state += SplitMix.GAMMA;
        return (double) (SplitMix.mix(state) >>> 11) * 0x1p-53;
    }

    int below(int count) {
        return (int) (share() * count);
    }
}
