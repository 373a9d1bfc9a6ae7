package dev.spellwright.core.rolling;

import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.arithmetic.Meter;
import io.vavr.control.Either;
import java.util.function.Function;

/** Carries a refusal out of a running rule, to be caught where the rule was started. */
public final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Refusal refusal;

    public Stop(Refusal refusal) {
        super(null, null, false, false);
        this.refusal = refusal;
    }

    /** Runs a job, or gives the refusal that stopped it, which may be that it spent the limit. */
    public static <T> Either<Refusal, T> within(long limit, Function<Meter, T> job) {
        try {
            return Either.right(job.apply(new Meter(limit)));
        } catch (Meter.Exhausted exhausted) {
            return Either.left(CoreReason.TOO_MUCH_WORK.refuse(limit));
        } catch (Stop stop) {
            return Either.left(stop.refusal);
        }
    }

    public Refusal refusal() {
        return refusal;
    }
}
