package dev.spellwright.duel;

import dev.spellwright.core.Table;
import io.vavr.collection.SortedMap;
import io.vavr.control.Option;

/**
 * One thing that follows from a result. A beat is a small value, so that results which differ only in their dice give
 * equal beats, and odds and search play them once.
 */
interface Beat {
    void play(Table<DuelState> table);

    /** A spell took effect (D4). */
    record Landed(String caster, String spell, Option<String> target, SortedMap<String, Integer> numbers)
            implements Beat {
        @Override
        public void play(Table<DuelState> table) {
            EffectRule.land(table, this);
        }
    }

    /** A move that takes no time was made. */
    record FreeMove() implements Beat {
        @Override
        public void play(Table<DuelState> table) {
            DuelState.Turn turn = table.state().turn();
            table.set(table.state().with(new DuelState.Turn(turn.duelist(), Option.none(), true, turn.discarding())));
        }
    }

    /** The turn is over (D2). */
    record TurnOver() implements Beat {
        @Override
        public void play(Table<DuelState> table) {
            TurnRule.next(table);
        }
    }
}
