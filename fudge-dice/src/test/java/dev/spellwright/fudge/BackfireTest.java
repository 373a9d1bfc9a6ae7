package dev.spellwright.fudge;

import static dev.spellwright.fudge.Table.WARD;
import static dev.spellwright.fudge.Table.mira;
import static dev.spellwright.fudge.Table.orin;
import static dev.spellwright.fudge.Table.wizard;
import static dev.spellwright.fudge.Trait.FAIR;
import static dev.spellwright.fudge.Trait.GOOD;
import static dev.spellwright.fudge.Trait.MEDIOCRE;
import static dev.spellwright.fudge.Trait.POOR;
import static dev.spellwright.fudge.Trait.TERRIBLE;
import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Check;
import dev.spellwright.core.Event;
import dev.spellwright.core.Game;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Roster;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Distribution;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.fudge.crafting.Abandon;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.duel.Challenge;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.duel.PowerProjection;
import dev.spellwright.fudge.effects.AddEffect;
import dev.spellwright.fudge.effects.Detect;
import dev.spellwright.fudge.effects.Dispel;
import dev.spellwright.fudge.effects.Effect;
import dev.spellwright.fudge.effects.Identify;
import dev.spellwright.fudge.memory.Forget;
import dev.spellwright.fudge.memory.LoseDevice;
import dev.spellwright.fudge.memory.Memorize;
import dev.spellwright.fudge.memory.MemorizedSpell;
import dev.spellwright.fudge.memory.Memorizing;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BackfireTest {
    private static final FudgeCast CAST = FudgeCast.of("Mira", "Bolt");
    private static final FudgeCast LASTING = FudgeCast.of("Mira", "Ward").at("the door");
    private final Table table = Table.of(orin(), mira());

    /** Backfires on a row, and tells what follows the row itself. */
    @CanIgnoreReturnValue
    private static String backfire(Table table, FudgeCast cast, int row, int... faces) {
        // Plus faces must count for nothing.
        List<Integer> eight = Table.faces(8, row).map(face -> face == 0 ? 1 : face);
        CastResult result =
                table.playFaces(cast, Table.faces(4, -4).appendAll(eight).appendAll(List.ofAll(faces)));
        assertThat(result.outcome()).isEqualTo(Outcome.BACKFIRE);
        assertThat(result.checks().map(Check::passed)).containsExactly(false);
        assertThat(result.event(FudgeEvent.Backfired.class).get().backfire().row())
                .isEqualTo(row);
        return result.events().tail().map(Event::summary).mkString(" ");
    }

    private FudgeCaster now() {
        return table.caster("Mira");
    }

    @Test
    void f20ANaturalMinusFourBackfiresWhateverTheTotalAndRollsNothingElse() {
        backfire(
                table,
                CAST.withModifier(50)
                        .against("Orin", FAIR)
                        .withCounter(Counterspell.by("Orin"))
                        .heldOpen(),
                -3);
        assertThat(now().power()).isEqualTo(7);
        assertThat(table.caster("Orin")).isEqualTo(orin());
    }

    @Test
    void f20EachRowHasItsShareOf6561() {
        Distribution<Option<Integer>> rows = accepted(table.game()
                .odds(
                        CAST,
                        change -> change.result()
                                .event(FudgeEvent.Backfired.class)
                                .map(event -> event.backfire().row())));
        assertThat(List.rangeClosed(0, 8).map(row -> rows.chanceOf(Option.some(-row))))
                .isEqualTo(List.of(256, 1024, 1792, 1792, 1120, 448, 112, 16, 1)
                        .map(ways -> Fraction.of(ways, 6561 * 81)));
    }

    @Test
    void f12OnlyASpellCastFromMemoryIsForgotten() {
        table.play(Craft.of("Mira", "Bolt"), 2);
        assertThat(backfire(table, CAST, -3)).isEqualTo("Bolt hits Mira without modifiers.");
        assertThat(now().remembers("Bolt")).isTrue();
        assertThat(backfire(table, CAST, -3)).isEqualTo("Bolt hits Mira without modifiers. Mira forgets Bolt.");
        assertThat(now().memorized()).containsExactly(MemorizedSpell.of("Ward", "ring"));
    }

    @Test
    void row0StunsUntilTimePassesAndLosesCraftingButNotMemorizing() {
        table.play(Craft.of("Mira", "Ward"), 2);
        table.edit("Mira", mira -> mira.withMemorizing(Option.some(new Memorizing("Ward", "knot", 1))));
        assertThat(backfire(table, CAST, 0))
                .isEqualTo("Mira is stunned. Mira's crafting of Ward comes to nothing. Mira forgets Bolt.");
        assertThat(now().crafting()).isEmpty();
        assertThat(now().memorizing()).containsExactly(new Memorizing("Ward", "knot", 1));
        table.refuses(LASTING, FudgeReason.STUNNED);
        table.refuses(Identify.of("Mira", "Bolt").castBy("Orin"), FudgeReason.STUNNED);

        assertThat(table.tell(PassTime.rounds(1))).isEqualTo("Time passes: 1 round. Mira is no longer stunned.");
        assertThat(table.play(LASTING, 0).outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void row1StunsAndBashes() {
        assertThat(backfire(table, CAST, -1, 1, 1, 1, 0)).startsWith("Mira is stunned. Mira takes 2 bashing damage.");
        assertThat(now().stunned()).isTrue();
        table.play(PassTime.days(1));
        assertThat(now().stunned()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1,Orin", "2,Tam", "3,Wren"})
    void row2HitsAnyoneElseAndALastingSpellStaysOnThem(int face, String victim) {
        Table crowd = Table.of(
                orin(),
                mira(),
                FudgeCaster.builder().name("Tam").build(),
                wizard("Wren").build());
        assertThat(backfire(crowd, LASTING, -2, face))
                .startsWith("Ward hits " + victim + " without modifiers. Ward lasts on " + victim + ".");
        assertThat(crowd.scene().effects()).containsExactly(Effect.of(WARD).on(victim));
    }

    @Test
    void row2NeedsNoDieForOneOtherAndHitsNobodyAlone() {
        assertThat(backfire(table, CAST, -2)).startsWith("Bolt hits Orin without modifiers.");
        Table alone = Table.of(mira());
        assertThat(backfire(alone, LASTING, -2)).isEqualTo("Ward hits nobody. Mira forgets Ward.");
        assertThat(alone.scene().effects()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"-3,without modifiers", "-6,at full bonuses"})
    void rows3And6HitTheCaster(int row, String how) {
        assertThat(backfire(table, LASTING, row)).startsWith("Ward hits Mira " + how + ". Ward lasts on Mira.");
        assertThat(table.scene().effects()).containsExactly(Effect.of(WARD).on("Mira"));
    }

    @ParameterizedTest
    @CsvSource({"0,3", "1,2", "5,0"})
    void row4IsLethalLessTheDefenceAndNeverBelowZero(int defence, int damage) {
        table.edit("Mira", mira -> mira.withDefence(defence));
        assertThat(backfire(table, CAST, -4, 1, 1, 1, 0)).startsWith("Mira takes " + damage + " lethal damage.");
        assertThat(now().stunned()).isFalse();
    }

    @Test
    void row5TakesWillpowerUntilAsManyWeeksOfRest() {
        assertThat(backfire(table, CAST, -5, -1, -1, 1, 0)).startsWith("Mira loses 2 Willpower until rested.");
        table.play(PassTime.weeks(1));
        table.play(PassTime.rounds(500));
        table.play(PassTime.days(6));
        assertThat(now().willpower()).isEqualTo(MEDIOCRE);
        assertThat(table.tell(PassTime.days(1))).endsWith("Mira regains 2 Willpower.");
        assertThat(now()).isEqualTo(mira().withPower(7).withoutMemorized("Bolt"));
    }

    @Test
    void row5LossesShareOneRestOfTheirSummedWeeks() {
        backfire(table, CAST, -5, -1, 0, 0, 0);
        table.play(PassTime.days(6));
        backfire(table, LASTING, -5, -1, -1, 0, 0);
        table.play(PassTime.days(20));
        assertThat(now().willpower()).isEqualTo(POOR);
        table.play(PassTime.days(1));
        assertThat(now().willpower()).isEqualTo(GOOD);
    }

    @Test
    void row5AnyUseOfMagicStartsTheRestAgain() {
        FudgeCaster resting = mira().withWillpowerToRegain(1).withDaysRested(6).withoutMemorized("Ward");
        FudgeScene scene = FudgeScene.of(resting, orin()).withEffects(Roster.of(Effect.of(WARD)));
        Game<FudgeScene> game = Game.of(Fudge.standard(), scene, Dice.seeded(1));
        Function<FudgeAction<?>, Integer> restAfter = action ->
                accepted(game.play(action)).game().scene().casters().get("Mira").daysRested();
        FudgeCast sure = FudgeCast.of("Orin", "Bolt").withModifier(20);

        assertThat(List.<FudgeAction<?>>of(
                                CAST,
                                Craft.of("Mira", "Ward"),
                                Memorize.of("Mira", "Ward", "ring"),
                                Detect.of("Mira", "Ward", 9_999),
                                Identify.of("Mira", "Ward"),
                                Dispel.of("Mira", "Ward"),
                                sure.withCounter(Counterspell.by("Mira")),
                                PowerProjection.of("Orin", "Mira", 1))
                        .map(restAfter))
                .containsOnly(0);
        assertThat(List.<FudgeAction<?>>of(
                                Restore.of("Mira", 1),
                                LoseDevice.of("Mira", "pebble"),
                                Challenge.of("Orin", "Mira", 1),
                                sure.against("Mira", FAIR))
                        .map(restAfter))
                .containsOnly(6);
    }

    @Test
    void row5ForgettingAndAbandoningAreNoUseOfMagic() {
        table.play(Craft.of("Mira", "Ward").oneTurn(), 1);
        table.play(Forget.of("Mira", "Ward"));
        table.play(Memorize.of("Mira", "Ward", "knot").oneTurn(), 1);
        table.edit("Mira", mira -> mira.withWillpowerToRegain(1).withDaysRested(6));

        table.play(Forget.of("Mira", "Bolt"));
        table.play(Abandon.crafting("Mira"));
        table.play(Abandon.memorizing("Mira"));

        assertThat(table.tell(PassTime.days(1))).endsWith("Mira regains 1 Willpower.");
    }

    @Test
    void row7TakesWillpowerForGoodAndCastingForMonths() {
        assertThat(backfire(table, CAST, -7, -1, 1, 0, 0))
                .startsWith("Mira loses 2 Willpower for good. Mira loses casting for 2 months.");
        table.play(PassTime.months(1));
        assertThat(table.tell(PassTime.days(29))).isEqualTo("Time passes: 29 days.");
        assertThat(table.refuses(LASTING, FudgeReason.CASTING_LOST)).startsWith("Mira cannot cast yet (days left: 1).");
        assertThat(table.tell(PassTime.days(1))).endsWith("Mira can cast again.");
        assertThat(table.play(LASTING, 0).outcome()).isEqualTo(Outcome.SUCCESS);
        table.play(PassTime.months(12));
        assertThat(now().willpower()).isEqualTo(MEDIOCRE);
    }

    @ParameterizedTest
    @ValueSource(ints = {-5, -7})
    void rows5And7TakeNothingOnBlanks(int row) {
        assertThat(backfire(table, CAST, row, 0, 0, 0, 0)).isEqualTo("Mira forgets Bolt.");
        assertThat(now()).isEqualTo(mira().withPower(7).withoutMemorized("Bolt"));
    }

    @Test
    void row8LeavesWillpowerPoorAndOnlyDetectingAndIdentifying() {
        backfire(table, LASTING, -5, -1, 0, 0, 0);
        assertThat(backfire(table, CAST, -8))
                .startsWith("Mira loses 2 Willpower for good. Mira loses casting for good.");
        assertThat(table.tell(PassTime.months(120))).isEqualTo("Time passes: 3600 days.");
        assertThat(now().willpower()).isEqualTo(POOR);

        table.play(AddEffect.of(Effect.of(WARD)));
        List.<FudgeAction<?>>of(
                        CAST,
                        Craft.of("Mira", "Bolt"),
                        Memorize.of("Mira", "Bolt", "knot"),
                        Dispel.of("Mira", "Ward"),
                        FudgeCast.of("Orin", "Bolt").withCounter(Counterspell.by("Mira")),
                        PowerProjection.of("Orin", "Mira", 1))
                .forEach(action -> table.refuses(action, FudgeReason.CASTING_LOST_FOR_GOOD));
        assertThat(table.play(Detect.of("Mira", "Ward", 0), 1).outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(table.play(Identify.of("Mira", "Ward"), 0).outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void row8NeverRaisesWillpowerAndRestLiftsItOnlyToPoor() {
        backfire(table, LASTING, -5, -1, -1, -1, -1);
        assertThat(backfire(table, CAST, -8)).startsWith("Mira loses casting for good.");
        assertThat(now().willpower()).isEqualTo(TERRIBLE);
        assertThat(table.tell(PassTime.weeks(4))).endsWith("Mira regains 1 Willpower.");
        assertThat(now().willpower()).isEqualTo(POOR);
    }

    @Test
    void willpowerStopsAtTheEndsOfTheLadder() {
        table.edit("Mira", mira -> mira.withWillpower(Trait.of(-999)));
        assertThat(backfire(table, CAST, -5, -1, -1, -1, 0)).startsWith("Mira loses 1 Willpower");
        table.edit("Mira", mira -> mira.withWillpower(Trait.of(1000)));
        table.play(PassTime.weeks(1));
        assertThat(now().willpower()).isEqualTo(Trait.of(1000));
    }

    @Test
    void theRowIsToldWithItsNumber() {
        assertThat(new FudgeEvent.Backfired("Mira", Backfire.REBOUND).summary())
                .isEqualTo("Mira rolls -3 on the backfire table: the spell rebounds.");
    }
}
