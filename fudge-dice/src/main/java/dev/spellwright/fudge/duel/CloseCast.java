package dev.spellwright.fudge.duel;

import dev.spellwright.core.CastResult;
import dev.spellwright.fudge.FudgeAction;

/** Lets the held cast take effect, once nobody else wants to counter it (F15). It always succeeds. */
public record CloseCast() implements FudgeAction<CastResult> {
    /** Closes the held cast. */
    public static CloseCast of() {
        return new CloseCast();
    }

    @Override
    public String describe() {
        return "The held cast is closed";
    }
}
