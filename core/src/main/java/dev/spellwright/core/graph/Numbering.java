package dev.spellwright.core.graph;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;

/** Numbers values from 0 as they are first seen, and keeps one of each. */
public final class Numbering<T> {
    private final java.util.List<T> values = new ArrayList<>();
    private final Map<T, Integer> numbers = new HashMap<>();

    @CanIgnoreReturnValue
    public int numberOf(T value) {
        Integer known = numbers.get(value);
        if (known != null) {
            return known;
        }
        numbers.put(value, values.size());
        values.add(value);
        return values.size() - 1;
    }

    public T get(int number) {
        return values.get(number);
    }

    public int size() {
        return values.size();
    }
}
