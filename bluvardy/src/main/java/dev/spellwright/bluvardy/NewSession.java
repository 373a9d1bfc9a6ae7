package dev.spellwright.bluvardy;

import dev.spellwright.core.Result;

/** Starts a new gaming session, which frees every couplet and leaves the casters as they are (B11). */
public record NewSession() implements BluvardyAction<Result> {
    /** Starts a new session. */
    public static NewSession of() {
        return new NewSession();
    }

    @Override
    public String describe() {
        return "Start a new session";
    }
}
