package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Ratio;

/** A part with a {@code [label]} after it. */
final class Labelled extends Wrapper {
    private final String label;

    Labelled(Node inner, String label) {
        super(inner);
        this.label = label;
    }

    @Override
    int roll(Tray tray) {
        return tray instanceof Reading reading ? reading.under(label, () -> inner.roll(tray)) : inner.roll(tray);
    }

    @Override
    Ratio rollRatio(Tray tray) {
        return tray instanceof Reading reading
                ? reading.under(label, () -> inner.rollRatio(tray))
                : inner.rollRatio(tray);
    }

    @Override
    Node rebuilt(Binding binding) {
        return new Labelled(inner.bound(binding), label);
    }

    @Override
    void write(Writer text) {
        text.add(inner).add(" [").add(label).add("]");
    }
}
