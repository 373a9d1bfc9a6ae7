package dev.spellwright.examples.bot;

import dev.spellwright.core.Game;
import dev.spellwright.core.Move;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Try;
import java.lang.reflect.RecordComponent;

/**
 * Who may make a move. A player may make those that name their caster, such as ending their turn. One that names nobody
 * affects everyone, as a new session or the passing of time does, and is the GM's. So is any that cannot be looked into.
 */
final class Moves {
    private Moves() {}

    static Seq<Move<?>> ofPlayer(Game<?> game, String caster) {
        return List.<Move<?>>ofAll(game.moves(caster)).filter(move -> names(move, caster));
    }

    static Seq<Move<?>> ofGm(Game<?> game) {
        return game.scene()
                .casters()
                .toSeq()
                .flatMap(caster ->
                        List.<Move<?>>ofAll(game.moves(caster.name())).filter(move -> !names(move, caster.name())))
                .distinctBy(move -> (Object) move.action());
    }

    private static boolean names(Move<?> move, String caster) {
        Object action = move.action();
        RecordComponent[] parts = action.getClass().getRecordComponents();
        return parts != null
                && List.of(parts)
                        .exists(part ->
                                Try.of(() -> part.getAccessor().invoke(action)).contains(caster));
    }
}
