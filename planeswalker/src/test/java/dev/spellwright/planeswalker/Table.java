package dev.spellwright.planeswalker;

import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Move;
import dev.spellwright.core.Reason;
import dev.spellwright.core.Result;
import dev.spellwright.core.Spell;
import dev.spellwright.core.Step;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.planeswalker.mana.Color;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** A game played by hand: each action is given exactly the faces that it must roll. */
final class Table {
    private Game<PlaneswalkerScene> game;

    Table(PlaneswalkerCaster.Builder... casters) {
        this(Planeswalker.standard(), casters);
    }

    Table(Planeswalker rules, PlaneswalkerCaster.Builder... casters) {
        game = Game.of(
                rules, PlaneswalkerScene.of(List.of(casters).map(PlaneswalkerCaster.Builder::build)), Dice.scripted());
    }

    /** A character with Will 1. */
    static PlaneswalkerCaster.Builder walker(String name, Color... colors) {
        return PlaneswalkerCaster.builder().name(name).will(1).colors(colors);
    }

    /** A spell for each letter, named by it and costing 1 of any mana. */
    static Seq<PlaneswalkerSpell> spells(String letters) {
        return List.of(letters.split("")).map(letter -> PlaneswalkerSpell.of(letter, 1));
    }

    @CanIgnoreReturnValue
    <R extends Result> R play(Action<? super PlaneswalkerScene, R> action, int... faces) {
        Step<PlaneswalkerScene, R> step =
                accepted(game.withDice(Dice.scripted(faces)).play(action));
        assertThat(step.rolls()).hasSize(faces.length);
        game = step.game();
        return step.result();
    }

    /** The message of the refusal that the action must get. */
    @CanIgnoreReturnValue
    String refuses(Action<? super PlaneswalkerScene, ?> action, Reason reason) {
        return refused(game.play(action), reason).message();
    }

    Game<PlaneswalkerScene> game() {
        return game;
    }

    Combat combat() {
        return game.scene().combat().get();
    }

    PlaneswalkerCaster get(String name) {
        return game.scene().casters().get(name);
    }

    /** The prepared spells and, after a bar, the upcoming ones. */
    String hand(String name) {
        Hand hand = get(name).hand().get();
        return hand.prepared().mkString() + "|" + hand.upcoming().mkString();
    }

    Seq<String> moves(String name) {
        return game.moves(name).map(Move::summary);
    }

    Seq<String> castable(String name) {
        return game.castable(name).map(Spell::name);
    }
}
