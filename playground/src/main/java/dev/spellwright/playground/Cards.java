package dev.spellwright.playground;

import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Move;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Spell;
import dev.spellwright.core.SpellAction;
import dev.spellwright.core.SpellStatus;
import dev.spellwright.core.text.Text;
import dev.spellwright.duel.Duel;
import dev.spellwright.duel.DuelSpell;
import dev.spellwright.duel.DuelState;
import dev.spellwright.duel.SpellEffect;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.narration.MoveLabel;
import dev.spellwright.planeswalker.PlaneswalkerCast;
import dev.spellwright.planeswalker.PlaneswalkerReason;
import dev.spellwright.planeswalker.PlaneswalkerSpell;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The mover's choices: a card for each spell with the moves that attempt it, and the moves that are about no spell. */
final class Cards<S extends Scene> {
    private final Game<S> game;
    private final String mover;
    private final Seq<Tuple2<Move<S>, Integer>> moves;

    Cards(Game<S> game, String mover) {
        this.game = game;
        this.mover = mover;
        this.moves = Duel.moves(game).zipWithIndex();
    }

    Seq<Answer> spells() {
        return game.spellbook(mover).map(this::card);
    }

    Seq<Answer> otherMoves() {
        return moves.filter(move -> MoveLabel.spellOf(move._1.action()).isEmpty())
                .map(move -> button(move, MoveLabel.nameOf(move._1)));
    }

    private Answer card(SpellStatus status) {
        Spell spell = status.spell();
        Seq<Tuple2<Move<S>, Integer>> ways =
                moves.filter(move -> MoveLabel.spellOf(move._1.action()).contains(spell.name()));
        Seq<SpellEffect> effects = game.state(DuelState.class)
                .duel()
                .spells()
                .find(spell.name())
                .map(DuelSpell::effects)
                .getOrElse(List.empty());
        return Answer.of("name", spell.name())
                .with("rank", rank(spell))
                .with("kind", effects.headOption().map(effect -> effect.kind().summary()))
                .with("effects", effects.map(SpellEffect::toString))
                .with(
                        "refusal",
                        status.refusal().filter(refusal -> ways.isEmpty()).map(Cards::why))
                .with("moves", ways.map(way -> button(way, label(way._1.action(), spell))));
    }

    private Answer button(Tuple2<Move<S>, Integer> numbered, String label) {
        Move<S> move = numbered._1;
        return Answer.of("number", numbered._2)
                .with("label", label)
                .with("summary", MoveLabel.nameOf(move))
                .with("needsWords", move.needsWords())
                .with("odds", MoveOdds.of(move));
    }

    private static String why(Refusal refusal) {
        return refusal.reason() == PlaneswalkerReason.NOT_PREPARED
                ? refusal.message("{caster} has not prepared it.")
                : refusal.message();
    }

    private static String label(Action<?, ?> action, Spell spell) {
        String x = action instanceof PlaneswalkerCast cast
                        && ((PlaneswalkerSpell) spell).cost().hasX()
                ? ", X = " + cast.x()
                : "";
        return action instanceof Craft
                ? "Craft"
                : "Cast"
                        + ((SpellAction<?, ?>) action)
                                .target()
                                .map(target -> " at " + target)
                                .getOrElse("")
                        + x;
    }

    private static String rank(Spell spell) {
        if (spell instanceof BluvardySpell verse) {
            return "Level " + verse.level() + ", " + Text.count(verse.linesNeeded(), "line");
        } else if (spell instanceof FudgeSpell craft) {
            return "Power " + craft.power() + ", " + craft.difficulty();
        }
        return ((PlaneswalkerSpell) spell).cost().toString();
    }
}
