package dev.spellwright.duel;

import dev.spellwright.core.Action;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Table;
import dev.spellwright.core.TableView;
import io.vavr.control.Option;

/** D1, D2: whose move it is, and how turns go round. */
final class TurnRule {
    private TurnRule() {}

    static Option<Refusal> refusal(TableView<DuelState> table, Action<?, ?> action) {
        DuelState state = table.state();
        if (state.isOver(table.round())) {
            return Option.some(DuelReason.DUEL_OVER.refuse());
        }
        Option<String> actor = action instanceof Pass pass
                ? Option.some(pass.caster())
                : state.style().actorOf(state, action);
        if (actor.isEmpty()) {
            return Option.some(DuelReason.NOT_IN_A_DUEL.refuse(action.describe()));
        }
        int number = state.duel().duelists().indexOf(actor.get());
        if (number < 0) {
            return Option.some(DuelReason.NOT_A_DUELIST.refuse(
                    actor.get(), state.duel().duelists().summary()));
        }
        return Option.when(
                number != state.mover(),
                () -> DuelReason.NOT_YOUR_MOVE.refuse(
                        state.duelist(state.mover()).name(),
                        state.duelist(number).name()));
    }

    /** Ends the turn, and goes on to the next that someone can take. */
    static void next(Table<DuelState> table) {
        while (!table.state().isDecided()) {
            LastingRule.endTurn(table);
            handOn(table);
            if (begin(table)) {
                return;
            }
        }
    }

    private static void handOn(Table<DuelState> table) {
        DuelState state = table.state();
        int next = state.currentNumber();
        do {
            next = (next + 1) % state.size();
            if (next == 0) {
                table.nextRound();
            }
        } while (state.standing(next).isOut());
        table.set(state.with(DuelState.Turn.of(state.duelist(next).name())));
    }

    /** Whether play stops at this turn, as it does unless the duelist falls or is stunned. */
    private static boolean begin(Table<DuelState> table) {
        int duelist = table.state().currentNumber();
        Standing standing = table.state().standing(duelist);
        // The round is read last, since most turns begin alike in any.
        if ((standing.lasting().isEmpty() && !standing.stunned())
                || table.state().isOver(table.round())) {
            return true;
        }
        LastingRule.beginTurn(table);
        Standing after = table.state().standing(duelist);
        if (after.isOut()) {
            remove(table, duelist);
        } else if (after.stunned()) {
            table.tell(new DuelEvent.LostTurn(table.state().current().name()));
            EffectRule.change(table, duelist, after.withStunned(false));
        }
        return !after.isOut() && !after.stunned();
    }

    static void remove(Table<DuelState> table, int duelist) {
        if (!table.state().isDecided()) {
            table.state().style().remove(table, duelist);
        }
    }
}
