package dev.spellwright.core.notation;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Values on their way into an expression. */
final class Binding extends Limits {
    private final Function<String, @Nullable Integer> values;

    Binding(String text, int dice, Function<String, @Nullable Integer> values) {
        super(text, dice);
        this.values = values;
    }

    @Nullable
    Integer valueOf(String name) {
        return values.apply(name);
    }
}
