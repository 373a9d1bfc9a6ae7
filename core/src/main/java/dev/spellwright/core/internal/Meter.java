package dev.spellwright.core.internal;

import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.odds.WorkLimit;
import io.vavr.control.Either;
import java.util.function.Function;

/** Counts the work of exact odds, in units of very roughly a nanosecond. No clock is read, so every machine agrees. */
public final class Meter {
    private final long limit;
    private long left;

    private Meter(long limit) {
        this.limit = limit;
        this.left = limit;
    }

    /** Runs a job, or refuses it once it has spent the limit. */
    public static <T> Either<Refusal, T> within(WorkLimit limit, Function<Meter, T> job) {
        try {
            return Either.right(job.apply(new Meter(limit.units())));
        } catch (Stop stop) {
            return Either.left(stop.refusal());
        }
    }

    /** Call before doing the work. */
    public void spend(long units) {
        if (units > left) {
            throw new Stop(CoreReason.TOO_MUCH_WORK.refuse(limit));
        }
        left -= units;
    }
}
