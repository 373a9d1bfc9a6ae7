package dev.spellwright.narration;

import dev.spellwright.core.Game;
import dev.spellwright.core.Move;
import dev.spellwright.core.text.Text;
import dev.spellwright.duel.Duel;
import io.vavr.collection.Seq;

/** Why the one whose move it is cannot cast their other spells. */
public final class Hindrances {
    private Hindrances() {}

    /** A line for each reason, with the spells that it bars. The moves are {@link Duel#moves}. */
    public static Seq<String> of(Game<?> game, Seq<? extends Move<?>> moves) {
        var offered = moves.flatMap(move -> MoveLabel.spellOf(move.action())).toSet();
        return Duel.mover(game)
                .toVector()
                .flatMap(mover -> game.spellbook(mover.name()))
                .filter(status -> !offered.contains(status.spell().name()))
                .flatMap(status -> status.refusal().map(refusal -> status.spell().name() + ": " + refusal.message()))
                .map(Text::oneLine);
    }
}
