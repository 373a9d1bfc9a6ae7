package dev.spellwright.fudge.houserules;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.rules.Require;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The rows of a host's table. */
final class Rows {
    static final int MAX = 1000;

    private Rows() {}

    /** A checked copy, since the host's sequence may be lazy. */
    static <T> Seq<T> of(String field, Seq<T> rows) {
        Require.range(field, rows.size(), 0, MAX);
        return List.ofAll(rows).map(row -> requireNonNull(row, field));
    }
}
