package dev.spellwright.duel;

import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.Game;
import dev.spellwright.core.Move;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Side;
import dev.spellwright.core.Spell;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.planeswalker.EndTurn;
import dev.spellwright.planeswalker.Planeswalker;
import dev.spellwright.planeswalker.PlaneswalkerCast;
import dev.spellwright.planeswalker.PlaneswalkerCaster;
import dev.spellwright.planeswalker.PlaneswalkerReason;
import dev.spellwright.planeswalker.PlaneswalkerScene;
import dev.spellwright.planeswalker.PlaneswalkerSpell;
import dev.spellwright.planeswalker.StartCombat;
import dev.spellwright.planeswalker.mana.Color;
import dev.spellwright.planeswalker.mana.ManaReason;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

/** D8. */
class PlaneswalkerDuelTest {
    private Game<PlaneswalkerScene> game = begin(2);

    private static Game<PlaneswalkerScene> begin(int casters) {
        Seq<String> names = List.of("Ash", "Bryn", "Cole").take(casters);
        Duel duel = new Duel(
                        Roster.ofAll(
                                names.map(name -> Duelist.of(name, name.equals("Ash") ? Side.FIRST : Side.SECOND, 5))),
                        Roster.empty(),
                        9)
                .withSpell("Blaze", "damage @x")
                .withSpell("Pact", "ward 9");
        var scene = PlaneswalkerScene.of(names.map(name -> PlaneswalkerCaster.builder()
                .name(name)
                .will(2)
                .colors(Color.RED)
                .knows(
                        PlaneswalkerSpell.of("Blaze", "XR"),
                        PlaneswalkerSpell.of("Pact", "{B/P}"),
                        PlaneswalkerSpell.of("Pact", "{B/P}"),
                        PlaneswalkerSpell.of("Pact", "{B/P}"))
                .knows(List.range(0, 5).map(i -> PlaneswalkerSpell.of("Filler " + i, 9)))
                .build()));
        return accepted(duel.start(Planeswalker.standard(), scene, Dice.scripted()));
    }

    private void play(Action<? super PlaneswalkerScene, ?> move, int... faces) {
        game = accepted(game.withDice(Dice.scripted(faces)).play(move)).game();
    }

    private int hitPoints(String name) {
        return game.state(DuelState.class).standing(name).hitPoints();
    }

    @Test
    void nothingIsCastForFreeBeforeTheCombatStarts() {
        refused(game.cast(Cast.of("Ash", "Blaze")), PlaneswalkerReason.NO_COMBAT);
        assertThat(Duel.moves(game).<Object>map(Move::action)).containsExactly(StartCombat.of());
    }

    @Test
    void aTurnHasAnyNumberOfCastsAndEachXIsAMove() {
        play(StartCombat.of(), 1, 1, 2, 1);
        assertThat(Duel.moves(game).count(move -> move.describe().contains("Blaze")))
                .isEqualTo(4);
        play(PlaneswalkerCast.of("Ash", "Blaze").withX(2));

        assertThat(hitPoints("Bryn")).isEqualTo(3);
        assertThat(Duel.mover(game).get().name()).isEqualTo("Ash");
    }

    @Test
    void phyrexianManaIsPaidInHitPointsPastAnyWardAndLeavesOne() {
        play(StartCombat.of(), 3, 1, 1, 1);
        play(PlaneswalkerCast.of("Ash", "Pact"));
        play(PlaneswalkerCast.of("Ash", "Pact"));

        assertThat(hitPoints("Ash")).isEqualTo(1);
        refused(game.play(PlaneswalkerCast.of("Ash", "Pact")), ManaReason.SHORT_OF_LIFE);
    }

    @Test
    void damageLowersWhatCanBePaid() {
        play(StartCombat.of(), 1, 3, 2, 1);
        play(PlaneswalkerCast.of("Ash", "Blaze").withX(3));
        play(EndTurn.of("Ash"), 1, 1);

        refused(game.play(PlaneswalkerCast.of("Bryn", "Pact")), ManaReason.SHORT_OF_LIFE);
    }

    @Test
    void discardingASpellAtATimeEndsTheTurnAtSeven() {
        play(StartCombat.of(), 6, 1, 1, 3);
        play(Discard.of("Ash", "blaze"));
        refused(game.play(PlaneswalkerCast.of("Ash", "Pact")), DuelReason.DISCARDING);
        refused(game.play(Discard.of("Ash", "Blaze")), DuelReason.NOTHING_TO_DISCARD);
        play(Discard.of("Ash", "Pact"), 1, 1);

        assertThat(game.scene().casters().get("Ash").prepared().map(Spell::name).take(3))
                .containsExactly("Pact", "Pact", "Filler 0");
        assertThat(Duel.mover(game).get().name()).isEqualTo("Bryn");
    }

    @Test
    void aDuelistWhoIsOutLeavesTheCombat() {
        game = begin(3);
        play(StartCombat.of(), 1, 1, 1, 4, 1);
        play(PlaneswalkerCast.of("Ash", "Blaze").withX(5));
        play(Pass.of("Ash"), 1, 1);

        assertThat(game.scene().combat().get().current())
                .isEqualTo("Cole")
                .isEqualTo(Duel.mover(game).get().name());
    }
}
