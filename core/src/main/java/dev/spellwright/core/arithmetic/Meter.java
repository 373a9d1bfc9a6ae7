package dev.spellwright.core.arithmetic;

/** Counts work, in units of very roughly a nanosecond. No clock is read, so every machine agrees. */
public final class Meter {
    /** Thrown by the charge that passes the limit. */
    public static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Exhausted() {
            super(null, null, false, false);
        }
    }

    private final long limit;
    private long spent;

    public Meter(long limit) {
        this.limit = limit;
    }

    /** Call before doing the work. */
    public void spend(long units) {
        if (units > limit - spent) {
            throw new Exhausted();
        }
        spent += units;
    }

    public long left() {
        return limit - spent;
    }

    public long spent() {
        return spent;
    }
}
