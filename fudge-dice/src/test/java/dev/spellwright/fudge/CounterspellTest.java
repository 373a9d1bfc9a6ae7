package dev.spellwright.fudge;

import static dev.spellwright.fudge.Table.mira;
import static dev.spellwright.fudge.Table.orin;
import static dev.spellwright.fudge.Table.wizard;
import static dev.spellwright.fudge.Trait.GOOD;
import static dev.spellwright.fudge.Trait.POOR;
import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.CastResult;
import dev.spellwright.core.Check;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Game;
import dev.spellwright.core.Move;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Step;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.fudge.duel.CloseCast;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.duel.HeldCast;
import dev.spellwright.fudge.houserules.CounterBonus;
import dev.spellwright.fudge.memory.LoseDevice;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class CounterspellTest {
    private static final FudgeCast CAST = FudgeCast.of("Mira", "Bolt");
    private static final Counterspell ORIN = Counterspell.by("Orin");
    private static final Counterspell WREN = Counterspell.by("Wren");
    private final Table table =
            Table.of(mira(), orin(), wizard("Wren").memorized("Bolt", "bell").build());

    private static Seq<String> counterModifiers(CastResult result) {
        return result.checks().last().modifiers().map(modifier -> modifier.why() + " " + modifier.amount());
    }

    @Test
    void f14MatchingTheReleaseCancelsItForTheWholePower() {
        CastResult result = table.play(CAST.withCounter(ORIN), 1, 1, -1);
        assertThat(result.summary())
                .isEqualTo("Mira casts Bolt: countered, for 3 power from Mira, 3 power from Orin. Mira's release: 2,"
                        + " needing 0 or more. Orin's counterspell: 2, needing 2 or more. Mira's Willpower: 0, needing"
                        + " 0 or more. Orin cancels Bolt.");
        assertThat(result.cost().paidBy("Orin").items().map(Cost.Item::amount)).containsExactly(2, 1);
        assertThat(table.caster("Orin").power()).isEqualTo(7);
        assertThat(table.caster("Mira")).isEqualTo(mira().withPower(7));
    }

    @Test
    void f14f20AFailedWillpowerCheckStunsAndNeverBackfires() {
        CastResult result = table.play(CAST.withCounter(ORIN), 1, 1, -4);
        assertThat(result.outcome()).isEqualTo(Outcome.COUNTERED);
        assertThat(result.caster())
                .isEqualTo(mira().withPower(7).withStunned(true))
                .isEqualTo(table.caster("Mira"));
    }

    @Test
    void f14AFailureLosesOnlyTheStakeRoundedUp() {
        assertThat(table.play(CAST.withCounter(ORIN), 1, 0).outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(table.caster("Orin").power()).isEqualTo(8);
    }

    @Test
    void f14DoublePowerGivesOneMoreAndDoublesBothParts() {
        CastResult miss = table.play(CAST.withCounter(ORIN.withModifier(-2).doubled()), 1, 1);
        assertThat(counterModifiers(miss)).containsExactly("Magic 1", "modifier -2", "double power 1");
        assertThat(table.caster("Orin").power()).isEqualTo(6);
        assertThat(table.play(CAST.withCounter(ORIN.doubled()), 1, 0, 0).outcome())
                .isEqualTo(Outcome.COUNTERED);
        assertThat(table.caster("Orin").power()).isZero();
    }

    @Test
    void f14TheCountererWhoHasItMemorizedGetsOneMore() {
        assertThat(counterModifiers(table.play(CAST.withCounter(WREN), 3, 0)))
                .containsExactly("Magic 1", "memorized 1");
        table.play(LoseDevice.of("Wren", "bell"));
        assertThat(counterModifiers(table.play(CAST.withCounter(WREN), 3, 0))).containsExactly("Magic 1");
    }

    @Test
    void f14TheSwitchGivesItAgainstASpellCastFromMemory() {
        Table other = Table.of(Fudge.standard().withCounterBonus(CounterBonus.CAST_FROM_MEMORY), mira(), orin());
        other.play(CAST.heldOpen(), 3);
        assertThat(counterModifiers(other.play(ORIN, 0))).containsExactly("Magic 1", "memorized 1");
        other.play(CloseCast.of());
        other.play(FudgeCast.of("Orin", "Bolt").heldOpen(), 2, 3);
        assertThat(counterModifiers(other.play(Counterspell.by("Mira"), 0))).containsExactly("Magic 1");
    }

    @Test
    void f15AnInvalidCounterRefusesTheWholeCast() {
        table.edit("Orin", orin -> orin.withPower(5));
        assertThat(table.refuses(CAST.withCounter(WREN).withCounter(ORIN.doubled()), CoreReason.NOT_ENOUGH))
                .startsWith("Orin needs 6 power and has 5.");
        table.refuses(CAST.withCounter(Counterspell.by("mira")), FudgeReason.OWN_SPELL);
        table.refuses(CAST.withCounter(ORIN).withCounter(Counterspell.by("ORIN")), FudgeReason.ALREADY_TRIED);
        table.refuses(CAST.withCounter(Counterspell.by("Tam")), CoreReason.UNKNOWN_CASTER);
        table.edit("Orin", orin -> orin.withStunned(true));
        table.refuses(CAST.withCounter(ORIN), FudgeReason.STUNNED);
    }

    @Test
    void f15AReleaseThatFailsIsNeitherCounteredNorHeld() {
        FudgeCast cast = CAST.withCounter(ORIN).heldOpen();
        assertThat(table.play(cast, -2).outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(table.play(cast.against("Orin", GOOD), 0, 0).outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(table.caster("Orin")).isEqualTo(orin());
        table.refuses(ORIN, FudgeReason.NO_HELD_CAST);
        table.refuses(CloseCast.of(), FudgeReason.NO_HELD_CAST);
    }

    @Test
    void f6DiceFallInOrderAndStopAtTheFirstCounterThatWorks() {
        CastResult result =
                table.play(CAST.against("Wren", POOR).withCounter(ORIN).withCounter(WREN), 0, 0, 0, 0);
        assertThat(result.checks().map(Check::why))
                .containsExactly("release", "resistance", "counterspell", "Willpower");
        assertThat(table.caster("Wren").power()).isEqualTo(10);
    }

    @Test
    void f15AHeldCastIsPaidForAndWorksOnlyWhenClosed() {
        CastResult held = table.play(
                FudgeCast.of("Mira", "Ward").at("Orin").withCounter(WREN).heldOpen(), 2, 0);
        assertThat(held.outcome()).isEqualTo(Outcome.HELD_OPEN);
        assertThat(table.scene().heldCast())
                .containsExactly(new HeldCast("Mira", "Ward", Option.some("Orin"), 3, true, List.of("Wren")));
        assertThat(table.caster("Mira").power()).isEqualTo(8);

        assertThat(table.play(ORIN, 1).outcome()).isEqualTo(Outcome.HELD_OPEN);
        table.refuses(ORIN.doubled(), FudgeReason.ALREADY_TRIED);
        table.refuses(WREN, FudgeReason.ALREADY_TRIED);
        table.refuses(Counterspell.by("Mira"), FudgeReason.OWN_SPELL);
        assertThat(table.scene().effects()).isEmpty();

        assertThat(table.tell(CloseCast.of())).isEqualTo("Mira casts Ward at Orin: success. Ward lasts on Orin.");
        assertThat(table.scene().heldCast()).isEmpty();
    }

    @Test
    void f15EverythingElseWaitsUntilACounterSucceeds() {
        table.play(FudgeCast.of("Mira", "Ward").heldOpen(), 0);
        List.<FudgeAction<?>>of(CAST, PassTime.rounds(1), Leave.of("Mira"), Edit.of(mira()), Restore.of("Orin", 1))
                .forEach(action -> assertThat(table.refuses(action, FudgeReason.CAST_HELD_OPEN))
                        .startsWith("Mira's Ward is held open."));
        assertThat(table.game().castable("Mira")).isEmpty();
        assertThat(table.game().moves("orin").map(Move::action))
                .isEqualTo(List.of(ORIN, ORIN.doubled(), CloseCast.of()));
        assertThat(accepted(table.game().preview(ORIN)).chanceOf(Outcome.COUNTERED))
                .isEqualTo(Fraction.of(50, 81));

        assertThat(table.play(ORIN, 0, 0).outcome()).isEqualTo(Outcome.COUNTERED);
        assertThat(table.scene().heldCast()).isEmpty();
        assertThat(table.scene().effects()).isEmpty();
    }

    @Test
    void thePreviewOfTenCounterspellsFitsTheDefaultLimit() {
        Seq<FudgeCaster> rivals =
                List.range(0, 10).map(i -> wizard("Rival " + i).build());
        Game<FudgeScene> game = Game.of(Fudge.standard(), FudgeScene.of(rivals.prepend(mira())), Dice.seeded(1));
        FudgeCast cast = rivals.foldLeft(CAST, (opposed, rival) -> opposed.withCounter(Counterspell.by(rival.name())));

        // For each release from -1 to +4: its ways in 81, times the ways that each of ten equals falls short of it.
        Fraction unopposed = List.of(16, 19, 16, 10, 4, 1)
                .zipWith(
                        List.of(15, 31, 50, 66, 76, 80),
                        (ways, misses) ->
                                List.fill(10, Fraction.of(misses, 81)).foldLeft(Fraction.of(ways, 81), Fraction::times))
                .reduce(Fraction::plus);
        assertThat(accepted(game.preview(cast)).chance()).isEqualTo(unopposed);
    }

    @Property(seed = "1", tries = 60)
    void aHeldCastEndsAsADeclaredOneDoesOnTheSameDice(@ForAll long seed) {
        Game<FudgeScene> start = table.game().withDice(Dice.seeded(seed));
        FudgeCast cast = FudgeCast.of("Mira", "Ward").against("Orin", POOR);
        Step<FudgeScene, CastResult> declared =
                accepted(start.play(cast.withCounter(ORIN).withCounter(WREN)));
        Step<FudgeScene, CastResult> held = accepted(start.play(cast.heldOpen()));
        for (FudgeAction<CastResult> next : List.<FudgeAction<CastResult>>of(ORIN, WREN, CloseCast.of())) {
            held = held.game().play(next).getOrElse(held);
        }
        assertThat(held.game()).isEqualTo(declared.game());
        assertThat(held.result().outcome()).isEqualTo(declared.result().outcome());
    }
}
