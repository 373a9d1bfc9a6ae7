package dev.spellwright.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.Reason;
import dev.spellwright.core.Refusal;
import io.vavr.control.Either;

/** Assertions on what may be refused. AssertJ alone takes an {@code Either} for a list, so all refusals look alike. */
public final class Refusals {
    private Refusals() {}

    /** Gives the value, or fails with the refusal's message. */
    @CanIgnoreReturnValue
    public static <T> T accepted(Either<Refusal, T> answer) {
        if (answer.isLeft()) {
            throw new AssertionError("Expected it to be accepted, but it was refused with " + answer.getLeft());
        }
        return answer.get();
    }

    /** Gives the refusal, or fails if there is none or it has another reason. */
    @CanIgnoreReturnValue
    public static Refusal refused(Either<Refusal, ?> answer, Reason reason) {
        if (answer.isRight()) {
            throw new AssertionError("Expected the refusal " + reason + ", but got " + answer.get());
        }
        Refusal refusal = answer.getLeft();
        assertThat(refusal.reason()).as("%s", refusal).isEqualTo(reason);
        return refusal;
    }
}
