package dev.spellwright.json;

import dev.spellwright.core.Refusal;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Carries faults out from deep in a document. */
final class Unreadable extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Seq<Refusal> faults;
    private final transient Option<Node> culprit;

    /** No faults at all stands for one that was told where it arose. */
    Unreadable(Seq<Refusal> faults, Option<Node> culprit) {
        super(null, null, false, false);
        this.faults = faults;
        this.culprit = culprit;
    }

    Unreadable(Refusal fault) {
        this(List.of(fault), Option.none());
    }

    Seq<Refusal> faults() {
        return faults;
    }

    Option<Node> culprit() {
        return culprit;
    }
}
