package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;

/** A number that the host has yet to give. */
final class Name extends Node {
    private final String name;

    Name(String name) {
        super(OPEN, 0, 0);
        this.name = name;
    }

    @Override
    int roll(Tray tray) {
        throw new IllegalStateException("@" + name + " has no value");
    }

    @Override
    Polynomial odds(Meter meter) {
        throw new IllegalStateException("@" + name + " has no value");
    }

    @Override
    Node rebuilt(Binding binding) {
        Integer value = binding.valueOf(name);
        return value == null ? this : new Constant(value);
    }

    @Override
    void write(Writer text) {
        text.add("@").add(name);
    }
}
