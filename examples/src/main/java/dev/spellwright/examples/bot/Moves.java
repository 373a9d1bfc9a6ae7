package dev.spellwright.examples.bot;

import dev.spellwright.core.Game;
import dev.spellwright.core.Move;
import dev.spellwright.fudge.crafting.Abandon;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.duel.Decline;
import dev.spellwright.fudge.duel.PowerProjection;
import dev.spellwright.fudge.memory.Memorize;
import dev.spellwright.planeswalker.DeclineToPrepare;
import dev.spellwright.planeswalker.EndTurn;
import dev.spellwright.planeswalker.JoinCombat;
import dev.spellwright.planeswalker.LeaveCombat;
import dev.spellwright.planeswalker.PlaceRemainder;
import dev.spellwright.planeswalker.PrepareSpells;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Who may make a move. One that affects everyone, such as a new session or the passing of time, is the GM's. */
final class Moves {
    /** What a caster does for themselves. A move that is not listed, as any of another system, stays with the GM. */
    private static final Seq<Class<?>> OWN = List.of(
            Counterspell.class,
            Craft.class,
            Memorize.class,
            Abandon.class,
            PowerProjection.class,
            Decline.class,
            EndTurn.class,
            PrepareSpells.class,
            DeclineToPrepare.class,
            PlaceRemainder.class,
            JoinCombat.class,
            LeaveCombat.class);

    private Moves() {}

    static Seq<Move<?>> ofPlayer(Game<?> game, String caster) {
        return List.<Move<?>>ofAll(game.moves(caster)).filter(Moves::isOwn);
    }

    static Seq<Move<?>> ofGm(Game<?> game) {
        return game.scene()
                .casters()
                .toSeq()
                .<Move<?>>flatMap(caster -> game.moves(caster.name()))
                .filter(move -> !isOwn(move))
                .distinctBy(move -> (Object) move.action());
    }

    private static boolean isOwn(Move<?> move) {
        return OWN.exists(kind -> kind.isInstance(move.action()));
    }
}
