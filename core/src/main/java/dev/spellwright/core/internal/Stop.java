package dev.spellwright.core.internal;

import dev.spellwright.core.Refusal;

/** Carries a refusal out of a running rule, to be caught where the rule was started. */
public final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Refusal refusal;

    public Stop(Refusal refusal) {
        super(null, null, false, false);
        this.refusal = refusal;
    }

    public Refusal refusal() {
        return refusal;
    }
}
