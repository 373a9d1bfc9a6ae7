package dev.spellwright.core.notation;

/** A part in parentheses, which may be those of {@code min} or {@code max}. */
final class Parentheses extends Wrapper {
    private final String function;

    Parentheses(String function, Node inner) {
        super(inner);
        this.function = function;
    }

    /** The part without the plain parentheses around it. */
    static Node within(Node part) {
        return part instanceof Parentheses outer && outer.function.isEmpty() ? within(outer.inner) : part;
    }

    @Override
    Node rebuilt(Binding binding) {
        return new Parentheses(function, inner.bound(binding));
    }

    @Override
    void write(Writer text) {
        text.add(function).add("(").add(inner).add(")");
    }
}
