package dev.spellwright.duel;

import dev.spellwright.core.Caster;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Spell;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Remembers what the computer's guesses work out. Each value depends on its key alone, and threads may share it. */
final class Appraiser {
    private static final int REMEMBERED = 20_000;

    /** The hash leaves out what is nearly always the same. */
    private record Key(@Nullable Object system, Roster<DuelSpell> spells, Object subject) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key that
                    && Objects.equals(subject, that.subject)
                    && spells.equals(that.spells)
                    && Objects.equals(system, that.system);
        }

        @Override
        public int hashCode() {
            return subject.hashCode();
        }
    }

    private final Map<Key, Worth> worths = new ConcurrentHashMap<>();
    private final Map<Key, Arsenal> arsenals = new ConcurrentHashMap<>();
    private final Map<Key, Prospect> prospects = new ConcurrentHashMap<>();

    Worth worth(DuelState state, Spell spell) {
        Roster<DuelSpell> spells = state.duel().spells();
        return remembered(
                worths,
                new Key(null, spells, spell),
                () -> spells.find(spell.name())
                        .map(effects -> Worth.of(effects, state.style().numbersOf(spell)))
                        .getOrElse(Worth.NONE));
    }

    Arsenal arsenal(MagicSystem<?> system, DuelState state, Caster rested, Supplier<Arsenal> finding) {
        return remembered(arsenals, new Key(system, state.duel().spells(), rested), finding);
    }

    Prospect prospect(MagicSystem<?> system, DuelState state, Object subject, Supplier<Prospect> finding) {
        return remembered(prospects, new Key(system, state.duel().spells(), subject), finding);
    }

    private static <T> T remembered(Map<Key, T> known, Key key, Supplier<T> finding) {
        T value = known.get(key);
        if (value == null) {
            if (known.size() >= REMEMBERED) {
                known.clear();
            }
            value = finding.get();
            known.put(key, value);
        }
        return value;
    }
}
