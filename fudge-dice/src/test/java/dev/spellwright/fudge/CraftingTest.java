package dev.spellwright.fudge;

import static dev.spellwright.fudge.Table.BOLT;
import static dev.spellwright.fudge.Table.orin;
import static dev.spellwright.fudge.Trait.LEGENDARY;
import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Cast;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Game;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Result;
import dev.spellwright.core.Time;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.fudge.crafting.Abandon;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.crafting.Crafting;
import dev.spellwright.fudge.crafting.Learn;
import io.vavr.control.Option;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CraftingTest {
    private static final Craft STEP = Craft.of("Orin", "Bolt").oneTurn();
    private final Table table = Table.of(orin());

    private static int pointsAfter(int start, int edge, int... totals) {
        FudgeCaster orin = orin().withSpell(BOLT.withPower(10)).withCrafting(Option.some(new Crafting("Bolt", start)));
        Table table = Table.of(orin);
        table.play(STEP.withModifier(edge - 1), totals);
        return table.caster("Orin").crafting().get().points();
    }

    @Test
    void f5EachRollAddsItsDegreeLessTheComplexity() {
        Result first = table.play(Craft.of("orin", "WARD").oneTurn(), 1);
        assertThat(first.outcome()).isEqualTo(Outcome.UNDER_WAY);
        assertThat(first.time()).isEqualTo(Time.ofRounds(1));
        assertThat(first.summary()).isEqualTo("Orin has 1 of 2 points for crafting Ward.");
        assertThat(table.caster("Orin").hasCrafted("Ward")).isFalse();

        assertThat(table.play(Craft.of("Orin", "Ward").oneTurn(), 1).outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(table.caster("Orin").hasCrafted("Ward")).isTrue();
        assertThat(table.caster("Orin").hasCrafted("Bolt")).isFalse();
        assertThat(table.caster("Orin").power()).isEqualTo(10);
    }

    @Test
    void f5ARollCanLosePointsButNeverGoesBelowZero() {
        assertThat(pointsAfter(5, 0, -2)).isEqualTo(3);
        assertThat(pointsAfter(1, 0, -3)).isZero();
    }

    @Test
    void f5ANaturalFourGivesOneMoreRollThatOnlyGains() {
        assertThat(pointsAfter(0, 0, 4, 2)).isEqualTo(6);
        assertThat(pointsAfter(0, 0, 4, -3)).isEqualTo(4);
        assertThat(pointsAfter(0, 0, 4, 4)).as("never a third").isEqualTo(8);
        assertThat(pointsAfter(6, 0, 4)).as("skipped when done").isEqualTo(10);
        assertThat(pointsAfter(0, 5, 4, -4)).as("the extra roll's -4 can gain").isEqualTo(10);
    }

    @Test
    void f5ANaturalMinusFourGainsNothingAndLosesAsUsual() {
        assertThat(pointsAfter(2, 6, -4)).isEqualTo(2);
        assertThat(pointsAfter(2, 6, -3)).isEqualTo(5);
        assertThat(pointsAfter(5, 1, -4)).isEqualTo(2);
    }

    @Test
    void f5OneSpellAtATimeUntilItIsAbandoned() {
        table.play(STEP, 0);
        assertThat(table.refuses(Craft.of("Orin", "Ward"), FudgeReason.BUSY_CRAFTING))
                .startsWith("Orin is already crafting Bolt.");
        table.refuses(FudgeCast.of("Orin", "Ward"), FudgeReason.BUSY_CRAFTING);
        table.play(STEP, 3);
        table.refuses(STEP, FudgeReason.ALREADY_CRAFTED);

        assertThat(table.tell(Abandon.crafting("Orin"))).isEqualTo("Orin's crafting of Bolt comes to nothing.");
        assertThat(table.caster("Orin")).isEqualTo(orin());
        assertThat(table.refuses(Abandon.crafting("Orin"), FudgeReason.NO_TASK))
                .startsWith("Orin is not crafting anything.");
    }

    @Test
    void f3f5ACraftedSpellLapsesWithADayAndNeverWithRounds() {
        table.play(STEP, 2);
        table.play(PassTime.rounds(1_000_000));
        assertThat(table.caster("Orin").hasCrafted("Bolt")).isTrue();
        Result day = table.play(PassTime.days(1));
        assertThat(day.summary()).isEqualTo("Time passes: 1 day. Orin's crafting of Bolt comes to nothing.");
        assertThat(day.time()).isEqualTo(Time.ofDays(1));
        assertThat(table.caster("Orin")).isEqualTo(orin());
    }

    @Test
    void f7ThePowerIsNeededToBeginAndToReleaseButNotBetween() {
        table.edit("Orin", orin -> orin.withPower(2));
        assertThat(table.refuses(STEP, CoreReason.NOT_ENOUGH)).startsWith("Orin needs 3 power and has 2.");
        table.edit("Orin", orin -> orin.withPower(3));
        table.play(STEP, 0);
        table.edit("Orin", orin -> orin.withPower(0));
        table.play(STEP, 1);
        table.refuses(FudgeCast.of("Orin", "Bolt"), CoreReason.NOT_ENOUGH);
    }

    @Test
    void f8RunningOutOfTurnsFailsForFreeAndKeepsTheProgress() {
        Result crafting = table.play(Craft.of("Orin", "Bolt").withTurns(2), 0, -1);
        assertThat(crafting.outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(crafting.time()).isEqualTo(Time.ofRounds(2));

        CastResult cast = table.play(FudgeCast.of("Orin", "Bolt").at("the door").withTurns(1), 0);
        assertThat(cast.summary())
                .isEqualTo("Orin casts Bolt at the door: failure. Orin has 2 of 3 points for crafting Bolt.");
        assertThat(table.caster("Orin")).isEqualTo(orin().withCrafting(Option.some(new Crafting("Bolt", 2))));
    }

    @Test
    void f8TheLimitIsAHundredTurnsUnlessGiven() {
        Game<FudgeScene> hopeless =
                Table.of(orin().withSkill(Trait.of(-9))).game().withDice(Dice.seeded(1));
        assertThat(accepted(hopeless.cast(Cast.of("Orin", "Bolt"))).result().time())
                .isEqualTo(Time.ofRounds(100));
        assertThat(accepted(hopeless.play(Craft.of("Orin", "Bolt"))).result().time())
                .isEqualTo(Time.ofRounds(100));
    }

    @Test
    void f8ACastCraftsFirstAndThenTakesARoundToRelease() {
        CastResult cast = table.play(FudgeCast.of("Orin", "Bolt").withModifier(1), 0, -1, -2);
        assertThat(cast.summary())
                .isEqualTo("Orin casts Bolt: success, for 3 power. Orin's release: 0, needing 0 or more.");
        assertThat(cast.time()).isEqualTo(Time.ofRounds(3));
        assertThat(table.caster("Orin")).isEqualTo(orin().withPower(7));
    }

    @Test
    void f4AnyoneWithTheRealmSkillMayCraftAnySpell() {
        assertThat(table.tell(Learn.of("Orin", FudgeSpell.of("Comet", 1, LEGENDARY))))
                .isEqualTo("Orin learns Comet.");
        assertThat(table.play(Craft.of("Orin", "Comet"), 4).outcome()).isEqualTo(Outcome.SUCCESS);
        table.refuses(Learn.of("Orin", BOLT.withName("bolt")), FudgeReason.ALREADY_KNOWN);

        Table unskilled = Table.of(orin().withSkill(Option.none()).withRealm(Realm.PRAYER));
        assertThat(unskilled.refuses(STEP, FudgeReason.NO_REALM_SKILL)).startsWith("Orin has no prayer skill");
    }

    @Property(seed = "1", tries = 15)
    void moreSkillOrMoreTurnsNeverLowerTheChance(
            @ForAll @IntRange(min = -4, max = 4) int modifier, @ForAll @IntRange(min = 1, max = 5) int turns) {
        Craft craft = Craft.of("Orin", "Bolt").withModifier(modifier).withTurns(turns);
        assertThat(table.chance(craft))
                .isLessThanOrEqualTo(table.chance(craft.withModifier(modifier + 1)))
                .isLessThanOrEqualTo(table.chance(craft.withTurns(turns + 1)));
    }
}
