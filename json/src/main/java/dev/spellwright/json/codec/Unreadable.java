package dev.spellwright.json.codec;

import dev.spellwright.core.Refusal;

/** Carries a refusal out from deep in a document. */
public final class Unreadable extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Refusal refusal;

    public Unreadable(Refusal refusal) {
        super(null, null, false, false);
        this.refusal = refusal;
    }

    Refusal refusal() {
        return refusal;
    }
}
