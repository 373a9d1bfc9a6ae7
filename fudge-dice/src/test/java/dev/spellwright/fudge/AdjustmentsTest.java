package dev.spellwright.fudge;

import static dev.spellwright.fudge.Table.mira;
import static dev.spellwright.fudge.Table.orin;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Check;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Resource;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.effects.Dispel;
import dev.spellwright.fudge.memory.Memorize;
import io.vavr.collection.Seq;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class AdjustmentsTest {
    private static final FudgeCast CAST = FudgeCast.of("Mira", "Bolt");

    private final Table table = Table.of(mira(), orin());

    @Test
    void aNamedModifierCountsInCraftingAndInTheRelease() {
        Cast cast = Cast.of("Orin", "Bolt").withModifier("Focus", 3).withModifier("Wounds", -1);

        CastResult result = table.play(Fudge.standard().actionFor(cast), 0, -3);

        assertThat(result.outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(result.checks().head().modifiers().map(Check.Modifier::summary))
                .containsExactly("Magic +1", "Focus +3", "Wounds -1");
        assertThat(table.play(Craft.of("Orin", "Bolt").withModifier("Focus", 2).oneTurn(), 0)
                        .outcome())
                .isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void aDiscountLowersWhatIsPaidAndHeldButNotWhatIsCrafted() {
        table.edit("Orin", orin -> orin.withPower(1));
        Craft craft = Craft.of("Orin", "Bolt").oneTurn();
        assertThat(table.refuses(craft.withCostChange("Ley line", -1), CoreReason.NOT_ENOUGH))
                .startsWith("Orin needs 2 power");
        assertThat(table.tell(craft.withCostChange("Ley line", -2), 0))
                .isEqualTo("Orin has 1 of 3 points for crafting Bolt.");

        CastResult result = table.play(FudgeCast.of("Orin", "Bolt").withCostChange("Ley line", -2), 1, 0);

        assertThat(result.cost().items().map(Cost.Item::summary))
                .containsExactly("Orin: 3 power (spell)", "Orin: -2 power (Ley line)");
        assertThat(table.caster("Orin").power()).isZero();
    }

    @Test
    void aDiscountLeavesThePriceOfCounteringAndDispelling() {
        FudgeCast ward = FudgeCast.of("Mira", "Ward").withCostChange("Ley line", -2);

        table.play(ward.withCounter(Counterspell.by("Orin")), 0, 0, 0);
        table.play(ward, 0);
        table.play(Dispel.of("Orin", "Ward"), 0);

        assertThat(table.scene().casters().toSeq().map(FudgeCaster::power)).containsExactly(10, 6);
    }

    @Property(seed = "1", tries = 20)
    void theItemsAddUpToWhatIsPaidWhichIsNeverBelowZero(@ForAll @IntRange(min = -9, max = 7) int change) {
        Table fresh = Table.of(mira());

        Cost cost = fresh.play(CAST.withCostChange("Omen", change), 0).cost();

        assertThat(cost.total(Resource.POWER))
                .isEqualTo(Math.max(3 + change, 0))
                .isEqualTo(10 - fresh.caster("Mira").power());
    }

    @Test
    void aPlanThatCraftsOrMemorizesTellsItsTerms() {
        table.edit("Orin", orin -> orin.withAffinity(SpellType.AIR).withSpell(Table.WARD.withType(SpellType.AIR)));

        assertThat(tasks(FudgeCast.of("Orin", "Ward").withModifier("Focus", 2)))
                .isEqualTo(tasks(Craft.of("Orin", "Ward").withModifier("Focus", 2)))
                .containsExactly("Orin's crafting (skill +1, affinity +1, Focus +2) needs more than 1.");
        assertThat(tasks(Memorize.of("Orin", "Bolt", "knot").withModifier(-1)))
                .containsExactly("Orin's memorizing (skill +1, modifier -1) needs more than 0.");
        assertThat(tasks(CAST)).isEmpty();
    }

    private Seq<String> tasks(Action<FudgeScene, ?> action) {
        return Fudge.standard().check(table.scene(), action).get().tasks().map(Check.Terms::summary);
    }
}
