package dev.spellwright.duel;

import dev.spellwright.core.Caster;
import dev.spellwright.core.Game;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Scene;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.duel.HeldCast;
import dev.spellwright.planeswalker.Hand;
import dev.spellwright.planeswalker.PlaneswalkerScene;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** What the rules take for granted of a duel under way, and a save that was edited may not have. */
final class Resuming {
    private Resuming() {}

    static <S extends Scene> void check(Game<S> game) {
        DuelState state = game.state(DuelState.class);
        Seq<String> names = state.duel().duelists().toSeq().map(Duelist::name);
        require(names.equals(game.scene().casters().toSeq().map(Caster::name)), "its duelists are not the casters");
        for (Refusal refusal : Opening.of(state.duel(), Game.of(game.system(), game.scene(), game.dice()))
                .swap()) {
            if (refusal.reason() != DuelReason.ALREADY_UNDER_WAY) {
                throw refusal.toException();
            }
        }
        require(
                state.standings().flatMap(Standing::lasting).forAll(lasting -> names.contains(lasting.caster())),
                "an effect was cast by someone who is not a duelist");
        if (state.isOver(game.round())) {
            return;
        }
        DuelState.Turn turn = state.turn();
        require(
                names.contains(turn.duelist())
                        && !state.standing(state.mover()).isOut()
                        && !state.standing(state.currentNumber()).isOut(),
                "the move is not that of a duelist who is still in");
        Option<HeldCast> held = game.scene() instanceof FudgeScene fudge ? fudge.heldCast() : Option.none();
        require(
                turn.answering().isDefined() == held.isDefined()
                        && (held.isEmpty()
                                || state.duelist(state.mover()).side()
                                        != state.current().side()),
                "a rival must be answering just when a cast is held open");
        require(
                game.scene() instanceof PlaneswalkerScene scene
                        ? fits(scene, state)
                        : turn.discarding().isEmpty(),
                "its turn is not the combat's");
    }

    private static boolean fits(PlaneswalkerScene scene, DuelState state) {
        Seq<String> left = state.duel()
                .duelists()
                .toSeq()
                .map(Duelist::name)
                .filter(name -> !state.standing(name).isOut());
        boolean discarding = !state.turn().discarding().isEmpty();
        return scene.combat()
                .map(combat -> combat.order().equals(left)
                        && combat.current().equals(state.current().name())
                        && !(discarding
                                && (combat.asking()
                                        || PlaneswalkerTurn.kept(scene, state).size() <= Hand.LIMIT)))
                .getOrElse(!discarding && state.currentNumber() == 0 && left.size() == state.size());
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new InvalidValueException("state", "does not fit the scene: " + otherwise);
        }
    }
}
