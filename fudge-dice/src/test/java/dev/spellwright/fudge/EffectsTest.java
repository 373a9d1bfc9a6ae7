package dev.spellwright.fudge;

import static dev.spellwright.fudge.Table.BOLT;
import static dev.spellwright.fudge.Table.WARD;
import static dev.spellwright.fudge.Table.mira;
import static dev.spellwright.fudge.Table.orin;
import static dev.spellwright.fudge.Trait.POOR;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Game;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Time;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.fudge.crafting.Learn;
import dev.spellwright.fudge.effects.AddEffect;
import dev.spellwright.fudge.effects.Detect;
import dev.spellwright.fudge.effects.Dispel;
import dev.spellwright.fudge.effects.Effect;
import dev.spellwright.fudge.effects.EndEffect;
import dev.spellwright.fudge.effects.Identify;
import dev.spellwright.fudge.houserules.DetectionTable;
import io.vavr.collection.Iterator;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EffectsTest {
    private static final Dispel DISPEL = Dispel.of("Orin", "ward");
    private final Table table = Table.of(mira(), orin());

    EffectsTest() {
        table.play(AddEffect.of(Effect.of(WARD)));
    }

    @ParameterizedTest
    @CsvSource({
        "1,0,2,5",
        "2,2,2,5",
        "2,3,3,5",
        "3,20,2,20",
        "5,2,1,20",
        "6,21,2,100",
        "10,100,2,100",
        "11,101,2,500",
        "20,0,-1,500",
        "21,1000,1,2000",
        "50,1001,2,2000",
        "51,10000,1,10000",
        "1000000,0,-3,10000"
    })
    void f13DetectGoesByPowerAndDistanceAndRollsNothingBeyondReach(int power, int metres, int difficulty, int reach) {
        table.play(AddEffect.of(Effect.of(BOLT.withPower(power))));
        assertThat(table.play(Detect.of("Orin", "Bolt", metres), 0)
                        .checks()
                        .head()
                        .target())
                .isEqualTo(difficulty);
        assertThat(table.play(Detect.of("Orin", "Bolt", reach), 0).checks()).hasSize(1);
        Result beyond = table.play(Detect.of("Orin", "Bolt", reach + 1));
        assertThat(beyond.outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(beyond.summary()).isEqualTo("Orin can feel nothing from " + (reach + 1) + " m.");
    }

    @Test
    void f13DetectIsFreeAndTakesARound() {
        Result felt = table.play(Detect.of("Orin", "Ward", 2).withModifier(1), 0);
        assertThat(felt.summary()).isEqualTo("Orin's detection: 2, needing 2 or more. Orin feels magic 2 m away.");
        assertThat(felt.time()).isEqualTo(Time.ofRounds(1));
        assertThat(table.caster("Orin")).isEqualTo(orin());
        assertThat(table.chance(Detect.of("Orin", "Bolt", 2).castBy("Mira"))).isEqualTo(Fraction.of(50, 81));
    }

    @Test
    void f13IdentifyGoesByComplexity() {
        assertThat(table.tell(Identify.of("Orin", "Ward"), 0))
                .isEqualTo("Orin's identification: 1, needing 1 or more. Orin recognizes Ward.");
        Result miss = table.play(Identify.of("Orin", "Bolt").castBy("Mira").withModifier(-1), -1);
        assertThat(miss.outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(miss.summary()).isEqualTo("Orin's identification: -1, needing 0 or more.");
        assertThat(table.refuses(Identify.of("Orin", "Bolt"), FudgeReason.UNKNOWN_EFFECT))
                .contains("(effects: Ward)");
        table.refuses(Identify.of("Orin", "Comet").castBy("Mira"), CoreReason.UNKNOWN_SPELL);
    }

    @Test
    void theHostCanReplaceTheDetectionTable() {
        DetectionTable own = DetectionTable.of(List.of(new DetectionTable.PowerRow(1, POOR, 50)), List.empty(), 7);
        Table other = Table.of(Fudge.standard().withDetectionTable(own), orin());
        assertThat(other.play(Detect.of("Orin", "Ward", 50).castBy("Orin"), 0)
                        .checks()
                        .head()
                        .target())
                .isEqualTo(5);
    }

    @Test
    void f16DispelIsPaidPassOrFail() {
        Result miss = table.play(DISPEL.withModifier(3), -4);
        assertThat(miss.outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(miss.cost()).isEqualTo(Cost.of("Orin", Resource.POWER, 2, "dispel"));
        assertThat(miss.time()).isEqualTo(Time.ofRounds(1));
        assertThat(table.scene().effects()).hasSize(1);

        assertThat(table.tell(DISPEL, 0)).isEqualTo("Orin's dispel: 1, needing 1 or more. Ward ends.");
        assertThat(table.scene()).isEqualTo(FudgeScene.of(mira(), orin().withPower(6)));
        table.refuses(DISPEL, FudgeReason.UNKNOWN_EFFECT);
    }

    @Test
    void f16DoublePowerGivesOneMore() {
        table.edit("Orin", orin -> orin.withPower(3));
        table.refuses(DISPEL.doubled(), CoreReason.NOT_ENOUGH);
        table.play(Restore.of("Orin", 1));
        assertThat(table.play(DISPEL.doubled(), -1).outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(table.caster("Orin").power()).isZero();
    }

    @Test
    void f16OnlyALastingSpellThatWorksLeavesAnEffectEachUnderItsOwnName() {
        table.play(AddEffect.of(Effect.of(BOLT).withName("ward 3")));
        table.play(FudgeCast.of("Mira", "Bolt"), 0);
        table.play(FudgeCast.of("Mira", "Ward"), -2);
        assertThat(table.tell(FudgeCast.of("Mira", "Ward"), 0)).endsWith("Ward 4 lasts.");
        assertThat(table.scene().effects().summary()).isEqualTo("Ward, ward 3, Ward 4");
    }

    @Test
    void theLongestSpellNameStillHasRoomForANumber() {
        FudgeSpell spell = WARD.withName("w".repeat(200));
        table.play(Learn.of("Orin", spell));
        table.play(AddEffect.of(Effect.of(spell)));
        assertThat(table.tell(FudgeCast.of("Orin", spell.name()), 2, 0)).endsWith("www... 3 lasts.");
    }

    @Test
    void f16TheHostAddsAndEndsEffects() {
        table.refuses(AddEffect.of(Effect.of(WARD).withName("WARD")), FudgeReason.EFFECT_NAME_TAKEN);
        assertThat(table.tell(EndEffect.of("ward"))).isEqualTo("Ward ends.");
        table.refuses(EndEffect.of("Ward"), FudgeReason.UNKNOWN_EFFECT);
    }

    @Test
    void aSceneFullOfEffectsRefusesOnlyWhatWouldAddOne() {
        Effect ward = Effect.of(WARD);
        var effects = Roster.ofAll(Iterator.tabulate(Roster.MAX_SIZE, i -> ward.withName(Integer.toString(i))));
        var full = Game.of(Fudge.standard(), FudgeScene.of(mira()).withEffects(effects), Dice.seeded(1));

        refused(full.play(FudgeCast.of("Mira", "Ward")), FudgeReason.TOO_MANY_EFFECTS);
        refused(full.play(AddEffect.of(ward)), FudgeReason.TOO_MANY_EFFECTS);
        assertThat(full.refusalOf(FudgeCast.of("Mira", "Bolt"))).isEmpty();
    }

    @Test
    void sensingNamesWhatIsMissing() {
        assertThatNullPointerException()
                .isThrownBy(() -> Detect.of("Orin", null, 1))
                .withMessage("magic");
        assertThatNullPointerException()
                .isThrownBy(() -> Identify.of(null, "Ward"))
                .withMessage("caster");
    }
}
