package dev.spellwright.core.generator;

/** SplitMix64. It is our own because no library promises the same bounded integers in every release. */
public final class SplitMix {
    public static final long GAMMA = 0x9e3779b97f4a7c15L;

    /** Keeps a fork's seed from being one of its parent's outputs, whose top bits players see. */
    private static final long FORK_SALT = 0x5be0cd19137e2179L;

    private SplitMix() {}

    public static long mix(long state) {
        long z = (state ^ (state >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }

    /** A seed far along the cycle from the parent's and from every other number's. */
    public static long fork(long state, long number) {
        return mix(mix(state ^ FORK_SALT) + number * GAMMA);
    }
}
