package dev.spellwright.core.notation;

/** Two whole parts with an operator between them. */
abstract class Operation extends Node {
    final Operator operator;
    final Node left;
    final Node right;
    private final int at;

    Operation(Operator operator, Node left, Node right, int at, long min, long max) {
        super(left.traits | right.traits, min, max);
        this.operator = operator;
        this.left = left;
        this.right = right;
        this.at = at;
    }

    @Override
    final Node rebuilt(Binding binding) {
        return operator.join(left.bound(binding), right.bound(binding), at, binding);
    }

    @Override
    final void write(Writer text) {
        operator.write(left, right, text);
    }
}
