package dev.spellwright.fudge;

import static dev.spellwright.fudge.Table.BOLT;
import static dev.spellwright.fudge.Table.mira;
import static dev.spellwright.fudge.Table.orin;
import static dev.spellwright.fudge.Trait.GOOD;
import static dev.spellwright.fudge.Trait.GREAT;
import static dev.spellwright.fudge.Trait.TERRIBLE;
import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Cast;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Check;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Preview;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Time;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.fudge.crafting.Craft;
import io.vavr.collection.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class ReleaseTest {
    private static final FudgeCast CAST = FudgeCast.of("Mira", "Bolt");
    private final Table table = Table.of(mira(), orin());

    @Test
    void f1f6MatchingTheDifficultySucceeds() {
        table.edit("Mira", mira -> mira.withSpell(BOLT.withDifficulty(GREAT)));
        CastResult hit = table.play(CAST.withModifier(-1), 2);
        assertThat(hit.outcome()).isEqualTo(Outcome.SUCCESS);
        List<Check.Modifier> modifiers = List.of(new Check.Modifier("Magic", 1), new Check.Modifier("modifier", -1));
        assertThat(hit.checks()).containsExactly(new Check("Mira", "release", 2, modifiers, Check.Goal.MATCH, 2, true));
        assertThat(table.play(CAST, 0).outcome()).isEqualTo(Outcome.FAILURE);
    }

    @Test
    void f6AnUnwillingTargetMustBeBeaten() {
        FudgeCast cast = CAST.against("orin", GREAT);
        assertThat(table.tell(cast, 1, 0))
                .isEqualTo("Mira casts Bolt at Orin: failure, for 3 power. Mira's release: 2, needing 0 or more."
                        + " Orin's resistance: 2, needing 2 or more.");
        assertThat(table.play(cast, 1, -1).outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void f6AReleaseThatMissesTheDifficultyRollsNoResistance() {
        assertThat(table.play(CAST.against("Orin", TERRIBLE), -2).outcome()).isEqualTo(Outcome.FAILURE);
    }

    @Test
    void f7AFailedReleaseCostsThePowerAndUsesUpTheCraftedSpell() {
        table.play(Craft.of("Orin", "Bolt"), 2);
        CastResult miss = table.play(FudgeCast.of("Orin", "Bolt"), -3);
        assertThat(miss.cost()).isEqualTo(Cost.of("Orin", Resource.POWER, 3, "spell"));
        assertThat(miss.time()).isEqualTo(Time.ofRounds(1));
        assertThat(table.caster("Orin")).isEqualTo(orin().withPower(7));
    }

    @Test
    void f12FromMemoryTakesOneRoundAndLeavesTheSpellAndAnyCraftingInPlace() {
        table.play(Craft.of("Mira", "Ward").oneTurn(), 1);
        FudgeCaster before = table.caster("Mira");
        assertThat(table.play(CAST, -3).time()).isEqualTo(Time.ofRounds(1));
        assertThat(table.caster("Mira")).isEqualTo(before.withPower(7));
    }

    @Test
    void f8TheNeutralCastAimsAtAWillingTarget() {
        assertThat(Fudge.standard().actionFor(Cast.of("Mira", "Bolt").at("Orin").saying("Zap")))
                .isEqualTo(CAST.at("Orin"));
        assertThat(CAST.against("Orin", GOOD).at("Orin")).isEqualTo(CAST.at("Orin"));
    }

    @Test
    void thePreviewIsExact() {
        Preview preview = accepted(table.game().preview(CAST));
        assertThat(preview.chance()).isEqualTo(Fraction.of(66, 81));
        assertThat(preview.chanceOf(Outcome.BACKFIRE)).isEqualTo(Fraction.of(1, 81));
    }

    @Test
    void unknownNamesAreRefused() {
        table.refuses(FudgeCast.of("", "Bolt"), CoreReason.UNKNOWN_CASTER);
        table.refuses(FudgeCast.of("Mira", "Comet"), CoreReason.UNKNOWN_SPELL);
    }

    @Property(seed = "1", tries = 15)
    void resistingNeverHelpsTheCaster(
            @ForAll @IntRange(min = -9, max = 4) int resistance, @ForAll @IntRange(min = -4, max = 4) int modifier) {
        FudgeCast cast = CAST.withModifier(modifier);
        assertThat(table.chance(cast.against("Orin", Trait.of(resistance)))).isLessThanOrEqualTo(table.chance(cast));
    }
}
