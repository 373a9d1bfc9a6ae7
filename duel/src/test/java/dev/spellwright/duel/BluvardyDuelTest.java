package dev.spellwright.duel;

import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.bluvardy.BluvardyCast;
import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.bluvardy.BluvardyReason;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.bluvardy.CasterClass;
import dev.spellwright.bluvardy.verse.RhymeGrade;
import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.Check;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Game;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refill;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.Side;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.search.Solver;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

/** D1 to D6. Every cast works unless its d20 shows 20. */
class BluvardyDuelTest {
    private static final Duel TERMS = Duel.of(Duelist.of("Ash", Side.FIRST, 10), Duelist.of("Bryn", Side.SECOND, 10));

    private Game<BluvardyScene> game = begin(TERMS);

    private static BluvardyScene scene(Duel duel, int level) {
        return BluvardyScene.of(duel.duelists()
                .toSeq()
                .map(duelist -> BluvardyCaster.builder()
                        .name(duelist.name())
                        .casterClass(CasterClass.MAGIC_USER)
                        .level(2 * level)
                        .intelligence(19 + level)
                        .mana(1000)
                        .knows(BluvardySpell.of("One", level), BluvardySpell.of("Two", level))
                        .build()));
    }

    private static Game<BluvardyScene> begin(Duel duel) {
        return accepted(duel.start(Bluvardy.standard(), scene(duel, 2), Dice.scripted()));
    }

    private void given(String one, String two) {
        game = begin(TERMS.withSpell("One", one).withSpell("Two", two));
    }

    private Result play(Action<? super BluvardyScene, ?> move, int... faces) {
        var step = accepted(game.withDice(Dice.scripted(faces))
                .play(Duel.<BluvardyScene>playable().complete(game, move)));
        assertThat(step.game().dice()).as("faces left").isEqualTo(Dice.scripted());
        game = step.game();
        return step.result();
    }

    private Result cast(String spell, int... faces) {
        return play(BluvardyCast.of(Duel.mover(game).get().name(), spell, ""), faces);
    }

    private Result pass(int... faces) {
        return play(Pass.of(Duel.mover(game).get().name()), faces);
    }

    private Standing of(String name) {
        return game.state(DuelState.class).standing(name);
    }

    @Test
    void harmFallsOnTheRivalAndHelpOnTheCasterUpToWhatTheyBeganWith() {
        given("damage 1d6", "damage 1; heal 9");
        cast("One", 5, 4);
        assertThat(of("Bryn").hitPoints()).isEqualTo(6);

        cast("Two", 5);
        assertThat(List.of(of("Ash").hitPoints(), of("Bryn").hitPoints())).containsExactly(9, 10);
    }

    @Test
    void aMissDoesNothingAndEndsTheTurn() {
        given("damage 9", "");
        cast("One", 20);

        assertThat(of("Bryn").hitPoints()).isEqualTo(10);
        refused(game.play(Pass.of("Ash")), DuelReason.NOT_YOUR_MOVE);
    }

    @Test
    void theLargerWardStaysAndTakesDamageFirst() {
        given("ward 1d6", "damage 7");
        cast("One", 1, 5);
        pass();
        cast("One", 1, 2);
        cast("Two", 1);

        assertThat(List.of(of("Ash").ward(), of("Ash").hitPoints())).containsExactly(0, 8);
    }

    @Test
    void poisonIsRolledAnewAtTheStartOfEachOfTheBearersNextTurns() {
        given("damage 1d4 for 2", "");
        cast("One", 1, 3);
        assertThat(of("Bryn").hitPoints()).isEqualTo(7);
        pass();
        pass(1);
        pass();
        pass();

        assertThat(of("Bryn").hitPoints()).isEqualTo(6);
        assertThat(of("Bryn").lasting()).isEmpty();
    }

    @Test
    void theSameSpellStartsTheCountAgainAndAnotherStacks() {
        given("damage 1 for 3", "damage 2 for 3");
        cast("One", 1);
        pass();
        cast("One", 1);
        assertThat(of("Bryn").lasting().map(Standing.Lasting::turnsLeft)).containsExactly(Option.some(2));
        pass();
        cast("Two", 1);

        assertThat(of("Bryn").hitPoints()).isEqualTo(5);
    }

    @Test
    void aModifierAndADiscountCountByNameInTheBearersNextTurns() {
        given("modifier 2 for 1; discount 3 for 1", "");
        cast("One", 1);
        pass();
        Result helped = cast("Two", 1);
        pass();

        assertThat(helped.checks().head().modifiers()).contains(new Check.Modifier("One", 2));
        assertThat(helped.cost().total(Resource.MANA)).isEqualTo(1);
        assertThat(cast("Two", 1).cost().total(Resource.MANA)).isEqualTo(4);
    }

    @Test
    void anAmountNamesTheCastsNumbersAndIsNeverNegative() {
        given("damage @margin - @level; drain 5", "damage 1 - 4");
        cast("One", 12);
        cast("Two", 1);

        assertThat(List.of(of("Ash").hitPoints(), of("Bryn").hitPoints())).containsExactly(10, 5);
        assertThat(game.scene().casters().get("Bryn").mana()).isEqualTo(991);
    }

    @Test
    void bothFallingAtOnceIsADraw() {
        given("damage 10; damage 10 on caster", "");
        cast("One", 1);

        assertThat(Duel.mover(game).isEmpty() && Duel.winner(game).isEmpty()).isTrue();
        refused(game.play(Pass.of("Bryn")), DuelReason.DUEL_OVER);
    }

    @Test
    void nothingIsRolledOnceTheRoundLimitHasPassed() {
        game = begin(TERMS.withRounds(1).withSpell("One", "damage 10 for 1"));
        pass();
        cast("One", 1);

        assertThat(Duel.<BluvardyScene>playable().score(game)).isEqualTo(Fraction.HALF);
        assertThat(Duel.moves(game)).isEmpty();
    }

    @Test
    void aDuelistWhoIsOutTakesNoTurnAndNoEffectAndTheirSideFightsOn() {
        game = begin(TERMS.withDuelist(Duelist.of("Cole", Side.SECOND, 10)).withSpell("One", "damage 10"));
        cast("One", 1);
        assertThat(Duel.mover(game).get().name()).isEqualTo("Cole");
        pass();
        refused(game.preview(Cast.of("Ash", "One").at("Bryn")), DuelReason.TARGET_OUT);
        cast("One", 1);

        assertThat(Duel.winner(game)).containsExactly(Side.FIRST);
    }

    @Test
    void refusesWhatIsNoPartOfADuel() {
        refused(game.play(Refill.of("Ash", 5)), DuelReason.NOT_IN_A_DUEL);
        refused(game.preview(Cast.of("Ash", "One").at("the door")), DuelReason.NOT_A_DUELIST);
        refused(game.cast(Cast.of("Ash", "One")), BluvardyReason.VERSE_TOO_SHORT);
    }

    @Test
    void refusesTermsThatDoNotFitTheScene() {
        var rules = Bluvardy.standard();

        refused(
                TERMS.withSpell("One", "damage @power").start(rules, game.scene(), game.dice()),
                DuelReason.UNKNOWN_NUMBER);
        refused(
                TERMS.withSpell("One", "damage 1d@margin").start(rules, game.scene(), game.dice()),
                DuelReason.IMPOSSIBLE_AMOUNT);
        refused(
                TERMS.withDuelist(Duelist.of("Cole", Side.FIRST, 1)).start(rules, game.scene(), game.dice()),
                CoreReason.UNKNOWN_CASTER);
    }

    @Test
    void theComputerSpeaksFreshVersesLongAfterItsOwnNounsRunOut() {
        game = accepted(
                TERMS.start(Bluvardy.standard().withLeastGrade(RhymeGrade.PERFECT), scene(TERMS, 30), Dice.scripted()));
        for (int turn = 0; turn < 32; turn++) {
            assertThat(cast("One", 1).outcome()).isEqualTo(Outcome.SUCCESS);
        }

        assertThat(game.scene().spentCouplets()).hasSize(32 * 15);
    }

    @Test
    void effectsReadAsPeopleTypeThemAndPrintBack() {
        Seq<SpellEffect> effects =
                accepted(SpellEffect.parseAll(" Damage: 2D6 + 1 on the target FOR 2 turns ;\nheal 3 on self;"));

        assertThat(effects)
                .containsExactly(
                        SpellEffect.of(SpellEffect.Kind.DAMAGE, "2d6+1")
                                .lasting(2)
                                .on(SpellEffect.Bearer.TARGET),
                        SpellEffect.of(SpellEffect.Kind.HEAL, "3").on(SpellEffect.Bearer.CASTER));
        assertThat(accepted(SpellEffect.parseAll(effects.mkString("; ")))).isEqualTo(effects);
        for (String bad : List.of("smite 3", "damage", "damage 2x", "damage 1 for 0", "damage 1 for 2 for 3")) {
            refused(SpellEffect.parseAll(bad), DuelReason.UNREADABLE_EFFECT);
        }
    }

    @Test
    void aSolutionServesARematchAndALoadedSaveButNoOtherDuel() {
        Duel terms = TERMS.withRounds(2).withSpell("One", "damage 2d6");
        var solution = accepted(Solver.of(Duel.<BluvardyScene>playable()).solve(begin(terms)));
        var format = DuelFormat.formats().formatOf(begin(terms));

        assertThat(solution.scoreOf(accepted(format.readGame(format.write(begin(terms))))))
                .isEqualTo(solution.score());
        assertThatThrownBy(() -> solution.scoreOf(begin(terms.withSpell("One", "damage 1"))))
                .isInstanceOf(InvalidValueException.class);
    }
}
