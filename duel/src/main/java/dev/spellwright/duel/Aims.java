package dev.spellwright.duel;

import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Game;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Side;
import dev.spellwright.core.Spell;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/** The casts worth considering: harm at each rival, and help at each friend. Threads may share it. */
final class Aims {
    /** With what they were listed for. */
    private record Listed(Duel duel, Roster<?> known, long left, Seq<Action<?, ?>> moves) {}

    // By duelist, the last that were asked for. A race only lists them twice.
    private final @Nullable Listed[] last = new Listed[Long.SIZE];

    /** Each cast of one spell. */
    static Seq<Cast> of(DuelState state, Spell spell) {
        int caster = state.mover();
        Cast cast = Cast.of(state.duelist(caster).name(), spell.name());
        Side own = state.duelist(caster).side();
        return switch (state.duel()
                .spells()
                .find(spell.name())
                .map(DuelSpell::aim)
                .getOrElse(DuelSpell.Aim.NOBODY)) {
            case RIVAL ->
                state.left(own.other(), caster)
                        .map(rival -> cast.at(state.duelist(rival).name()));
            case FRIEND ->
                state.left(own, caster)
                        .map(friend -> friend == caster
                                ? cast
                                : cast.at(state.duelist(friend).name()));
            case NOBODY -> List.of(cast);
        };
    }

    /** Each cast of every spell that the mover knows, and then a pass. */
    @SuppressWarnings("ReferenceEquality") // A search keeps one of each, and comparing more would cost what this saves.
    Seq<Action<?, ?>> all(Game<?> game, DuelState state) {
        int mover = state.mover();
        String name = state.duelist(mover).name();
        Roster<? extends Spell> known = game.scene()
                .casters()
                .find(name)
                .<Roster<? extends Spell>>map(Caster::spells)
                .getOrElse(Roster::empty);
        long left = 0;
        for (int i = 0; i < state.size(); i++) {
            left = left << 1 | (state.standing(i).isOut() ? 0 : 1);
        }
        boolean few = state.size() <= last.length;
        Listed listed = few ? last[mover] : null;
        if (listed == null || listed.duel != state.duel() || listed.known != known || listed.left != left) {
            Seq<Action<?, ?>> casts =
                    known.toSeq().flatMap(spell -> of(state, spell)).map(game.system()::actionFor);
            listed = new Listed(state.duel(), known, left, List.ofAll(casts.append(Pass.of(name))));
            if (few) {
                last[mover] = listed;
            }
        }
        return listed.moves;
    }
}
