package dev.spellwright.core.notation;

import io.vavr.control.Option;
import java.util.function.BiConsumer;

/** Two parts with an operator between them. */
abstract class Operation extends Node {
    final Node left;
    final Node right;

    Operation(Node left, Node right, long min, long max) {
        super(min, max);
        this.left = left;
        this.right = right;
    }

    @Override
    final void forEachTerm(Option<String> label, BiConsumer<Term, Option<String>> visitor) {
        left.forEachTerm(label, visitor);
        right.forEachTerm(label, visitor);
    }
}
