package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.rolling.Stop;
import io.vavr.control.Option;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** A number that the host has yet to give. */
final class Name extends Node {
    private final String name;

    Name(String name) {
        super(0, 0);
        this.name = name;
    }

    @Override
    int roll(Tray tray) {
        throw new Stop(NotationReason.UNBOUND_NAME.refuse(name));
    }

    @Override
    Polynomial odds(Meter meter) {
        throw new Stop(NotationReason.UNBOUND_NAME.refuse(name));
    }

    @Override
    void forEachTerm(Option<String> label, BiConsumer<Term, Option<String>> visitor) {}

    @Override
    void write(StringBuilder text, Supplier<String> notes) {
        text.append('@').append(name);
    }
}
