package dev.spellwright.cli;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Move;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Scene;
import dev.spellwright.core.text.Text;
import dev.spellwright.duel.Duel;
import dev.spellwright.duel.DuelReason;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.narration.MoveLabel;
import dev.spellwright.planeswalker.PlaneswalkerReason;
import io.vavr.Tuple;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** Why the one whose move it is cannot cast their other spells. */
final class Hindrances {
    private Hindrances() {}

    /** A line for each reason, with the spells that it bars. The moves are {@link Duel#moves}. */
    static Seq<String> of(Game<?> game, Seq<? extends Move<?>> moves) {
        if (game.scene() instanceof FudgeScene fudge && fudge.heldCast().isDefined()) {
            return Vector.empty();
        }
        Set<String> offered =
                moves.flatMap(move -> MoveLabel.spellOf(move.action())).toSet();
        return Duel.mover(game)
                .toVector()
                .flatMap(mover -> game.spellbook(mover.name())
                        .filter(status -> !offered.contains(status.spell().name()))
                        .flatMap(status -> status.refusal()
                                .map(refusal -> Tuple.of(
                                        status.spell().name(),
                                        why(game, mover.name(), status.spell().name(), refusal))))
                        .groupBy(barred -> barred._2)
                        .map(alike ->
                                Text.oneLine(alike._2.map(barred -> barred._1).mkString(", ") + ": " + alike._1)));
    }

    private static String why(Game<?> game, String caster, String spell, Refusal refusal) {
        if (refusal.reason() == PlaneswalkerReason.NOT_PREPARED) {
            return "not prepared.";
        } else if (refusal.reason() == DuelReason.NOT_READY) {
            return "not crafted. "
                    + refusalOf(game, Craft.of(caster, spell))
                            .map(Hindrances::cause)
                            .getOrElse("Only one spell is crafted at a time.");
        }
        return cause(refusal);
    }

    @SuppressWarnings("unchecked") // Only a Fudge duel asks for crafting.
    private static <S extends Scene> Option<Refusal> refusalOf(Game<S> game, Action<?, ?> craft) {
        return game.refusalOf((Action<S, ?>) craft);
    }

    /** A refusal's last sentence says what to do instead, and here the other moves say that. */
    private static String cause(Refusal refusal) {
        int advice = refusal.message().lastIndexOf(". ");
        return advice < 0 || !refusal.reason().template().contains(". ")
                ? refusal.message()
                : refusal.message().substring(0, advice + 1);
    }
}
