package dev.spellwright.duel;

import dev.spellwright.core.Action;
import dev.spellwright.core.GameRules;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Roster;
import dev.spellwright.core.SpellAction;
import dev.spellwright.core.TableView;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** A duel as a game's own rules. It uses nothing that a host could not. */
final class DuelRules {
    static final String NAME = "Duel";

    private DuelRules() {}

    static GameRules<DuelState> of(DuelState start) {
        Duel duel = start.duel();
        Style style = start.style();
        return style.extend(GameRules.of(NAME, DuelState.class)
                        .forbidding(TurnRule::refusal)
                        .forbidding(DuelRules::badAim)
                        .adjusting(LastingRule::adjustments)
                        .action(Pass.class, (table, pass) -> {
                            table.tell(new DuelEvent.Passed(
                                    table.state().duelist(table.state().mover()).name()));
                            return style.pass(table);
                        })
                        .offering((table, caster) -> List.of(Pass.of(caster)))
                        .reacting(result -> style.beats(duel, result), (table, beat) -> beat.play(table)))
                .madeFrom(duel);
    }

    /** D1: a target is a duelist who is not out. */
    private static Option<Refusal> badAim(TableView<DuelState> table, Action<?, ?> action) {
        if (!(action instanceof SpellAction<?, ?> cast) || cast.target().isEmpty()) {
            return Option.none();
        }
        Roster<Duelist> duelists = table.state().duel().duelists();
        String target = cast.target().get();
        if (!duelists.contains(target)) {
            return Option.some(DuelReason.NOT_A_DUELIST.refuse(target, duelists.summary()));
        }
        return Option.when(
                table.state().standing(target).isOut(),
                () -> DuelReason.TARGET_OUT.refuse(duelists.get(target).name()));
    }
}
