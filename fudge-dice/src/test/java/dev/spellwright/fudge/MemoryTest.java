package dev.spellwright.fudge;

import static dev.spellwright.fudge.Table.BOLT;
import static dev.spellwright.fudge.Table.mira;
import static dev.spellwright.fudge.Table.orin;
import static dev.spellwright.fudge.Table.wizard;
import static dev.spellwright.fudge.Trait.GREAT;
import static dev.spellwright.fudge.Trait.SUPERB;
import static dev.spellwright.fudge.Trait.TERRIBLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Outcome;
import dev.spellwright.core.Result;
import dev.spellwright.core.Time;
import dev.spellwright.fudge.crafting.Abandon;
import dev.spellwright.fudge.crafting.Learn;
import dev.spellwright.fudge.houserules.MemoryLimit;
import dev.spellwright.fudge.memory.Forget;
import dev.spellwright.fudge.memory.LoseDevice;
import dev.spellwright.fudge.memory.Memorize;
import dev.spellwright.fudge.memory.MemorizedSpell;
import dev.spellwright.fudge.memory.RecoverDevice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryTest {
    private static final Memorize BOLT_ON_PEBBLE = Memorize.of("Orin", "Bolt", "pebble");
    private final Table table = Table.of(mira(), orin());

    @Test
    void f9OneRollADayForNoPowerAndNoRelease() {
        table.edit("Orin", orin -> orin.withPower(0));
        Result result = table.play(BOLT_ON_PEBBLE, 0, 1);
        assertThat(result.outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(result.summary()).isEqualTo("Orin memorizes Bolt with the pebble.");
        assertThat(result.time()).isEqualTo(Time.ofDays(2));
        assertThat(table.caster("Orin"))
                .isEqualTo(wizard("Orin").memorized("Bolt", "pebble").build().withPower(0));
        table.refuses(Memorize.of("Orin", "Bolt", "ring"), FudgeReason.ALREADY_MEMORIZED);
    }

    @Test
    void f9ProgressLastsFromDayToDay() {
        Result first = table.play(BOLT_ON_PEBBLE.oneTurn(), 0);
        assertThat(first.outcome()).isEqualTo(Outcome.UNDER_WAY);
        assertThat(first.summary()).isEqualTo("Orin has 1 of 3 points for memorizing Bolt.");
        table.play(PassTime.days(1));
        assertThat(table.play(BOLT_ON_PEBBLE.withTurns(1), 0).outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(table.play(Memorize.of("Orin", "bolt", "Pebble").withModifier(2), -2)
                        .outcome())
                .isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void f9OneTaskAtATimeUntilItIsAbandoned() {
        table.play(BOLT_ON_PEBBLE.oneTurn(), 0);
        assertThat(table.refuses(Memorize.of("Orin", "Ward", "pebble"), FudgeReason.BUSY_MEMORIZING))
                .startsWith("Orin is already memorizing Bolt with the pebble.");
        table.refuses(Memorize.of("Orin", "Bolt", "ring"), FudgeReason.BUSY_MEMORIZING);
        assertThat(table.tell(Abandon.memorizing("Orin"))).isEqualTo("Orin's memorizing of Bolt comes to nothing.");
        assertThat(table.caster("Orin")).isEqualTo(orin());
        table.refuses(Abandon.memorizing("Orin"), FudgeReason.NO_TASK);
    }

    @Test
    void f10CapacityIsReasoningPlusWillpowerAndForgettingMakesRoom() {
        table.play(Learn.of("Mira", BOLT.withName("Spark")));
        Memorize third = Memorize.of("Mira", "Spark", "knot");
        assertThat(table.refuses(third, FudgeReason.MEMORY_FULL)).startsWith("Mira can hold 2 in memory and holds 2.");
        assertThat(table.tell(Forget.of("Mira", "ward"))).isEqualTo("Mira forgets Ward.");
        assertThat(table.refuses(Forget.of("Mira", "Ward"), FudgeReason.NOT_MEMORIZED))
                .contains("(in memory: Bolt)");
        assertThat(table.play(third, 2).outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void f10NoCapacityHoldsNothingNewButKeepsWhatIsHeld() {
        table.edit("Orin", orin -> orin.withReasoning(TERRIBLE));
        assertThat(table.caster("Orin").memoryCapacity()).isZero();
        assertThat(table.refuses(BOLT_ON_PEBBLE, FudgeReason.NO_MEMORY)).doesNotContainIgnoringCase("forget");
        table.edit("Mira", mira -> mira.withReasoning(TERRIBLE));
        assertThat(table.play(FudgeCast.of("Mira", "Bolt"), 0).outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void f10ComplexityMayNotExceedTheSkillWithAffinity() {
        table.edit("Orin", orin -> orin.withSpell(BOLT.withComplexity(GREAT).withType(SpellType.AIR)));
        assertThat(table.refuses(BOLT_ON_PEBBLE.withModifier(5), FudgeReason.TOO_COMPLEX))
                .startsWith("Bolt is too complex for Orin to memorize: Great is above");
        table.edit("Orin", orin -> orin.withAffinity(SpellType.AIR));
        assertThat(table.play(BOLT_ON_PEBBLE, 3).outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void f10PowerMayNotExceedTheMaximum() {
        table.edit("Orin", orin -> orin.withPower(0).withMaxPower(2));
        assertThat(table.refuses(BOLT_ON_PEBBLE, FudgeReason.TOO_POWERFUL))
                .startsWith("Bolt has power 3, and Orin can memorize only up to 2.");
        assertThat(table.play(Memorize.of("Orin", "Ward", "ring"), 2).outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void f10AbstractPowerPutsWillpowerInItsPlace() {
        Table abstractPower =
                Table.of(Fudge.standard().withMemoryLimit(MemoryLimit.WILLPOWER), orin().withWillpower(GREAT));
        abstractPower.refuses(BOLT_ON_PEBBLE, FudgeReason.TOO_POWERFUL);
        abstractPower.edit(
                "Orin", orin -> orin.withWillpower(SUPERB).withPower(0).withMaxPower(0));
        assertThat(abstractPower.play(BOLT_ON_PEBBLE, 2).outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void f11OnePebbleOnlyEvenWhileItIsLost() {
        table.play(BOLT_ON_PEBBLE, 2);
        Memorize second = Memorize.of("Orin", "Ward", " PEBBLE");
        assertThat(table.refuses(second, FudgeReason.DEVICE_IN_USE))
                .startsWith("Orin already uses the pebble for Bolt.");
        table.play(LoseDevice.of("Orin", "pebble"));
        table.refuses(second, FudgeReason.DEVICE_IN_USE);
    }

    @Test
    void f11ALostDeviceMeansCraftingUntilItIsRecovered() {
        table.refuses(RecoverDevice.of("Mira", "pebble"), FudgeReason.DEVICE_NOT_LOST);
        assertThat(table.tell(LoseDevice.of("Mira", "Pebble"))).isEqualTo("Mira loses the pebble for Bolt.");
        table.refuses(LoseDevice.of("Mira", "pebble"), FudgeReason.NO_SUCH_DEVICE);
        assertThat(table.play(FudgeCast.of("Mira", "Bolt"), 2, 0).time()).isEqualTo(Time.ofRounds(2));
        assertThat(table.tell(RecoverDevice.of("Mira", "pebble"))).isEqualTo("Mira recovers the pebble for Bolt.");
        assertThat(table.caster("Mira")).isEqualTo(mira().withPower(7));
    }

    @ParameterizedTest
    @ValueSource(strings = {"knot", "pebble"})
    void f11TheSpellKeepsItsPlaceAndCanBeMemorizedOnAnotherDevice(String device) {
        table.play(LoseDevice.of("Mira", "pebble"));
        table.play(Learn.of("Mira", BOLT.withName("Spark")));
        table.refuses(Memorize.of("Mira", "Spark", "knot"), FudgeReason.MEMORY_FULL);
        table.play(Memorize.of("Mira", "Bolt", device), 2);
        assertThat(table.caster("Mira").memorized().get("Bolt")).isEqualTo(MemorizedSpell.of("Bolt", device));
        table.refuses(RecoverDevice.of("Mira", "pebble"), FudgeReason.DEVICE_NOT_LOST);
    }

    @Test
    void f11RecoveringADeviceEndsOnlyTheTaskThatItMakesNeedless() {
        table.play(LoseDevice.of("Mira", "pebble"));
        table.play(LoseDevice.of("Mira", "ring"));
        table.play(Memorize.of("Mira", "Bolt", "knot").oneTurn(), 0);
        assertThat(table.tell(RecoverDevice.of("Mira", "ring"))).isEqualTo("Mira recovers the ring for Ward.");
        assertThat(table.tell(RecoverDevice.of("Mira", "pebble"))).endsWith("memorizing of Bolt comes to nothing.");
        assertThat(table.caster("Mira")).isEqualTo(mira());
    }

    @Test
    void f11LosingTheDeviceOfATaskLosesItsProgress() {
        table.play(BOLT_ON_PEBBLE.oneTurn(), 0);
        table.refuses(LoseDevice.of("Orin", "ring"), FudgeReason.NO_SUCH_DEVICE);
        assertThat(table.tell(LoseDevice.of("Orin", "pebble")))
                .isEqualTo("Orin loses the pebble for Bolt. Orin's memorizing of Bolt comes to nothing.");
        assertThat(table.caster("Orin")).isEqualTo(orin());
    }
}
