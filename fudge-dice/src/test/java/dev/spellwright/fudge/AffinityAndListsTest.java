package dev.spellwright.fudge;

import static dev.spellwright.fudge.Table.BOLT;
import static dev.spellwright.fudge.Table.mira;
import static dev.spellwright.fudge.Table.orin;
import static dev.spellwright.fudge.Trait.FAIR;
import static dev.spellwright.fudge.Trait.MEDIOCRE;
import static dev.spellwright.fudge.Trait.POOR;
import static dev.spellwright.fudge.Trait.TERRIBLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Check;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Result;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.crafting.Learn;
import dev.spellwright.fudge.crafting.SpellList;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.duel.PowerProjection;
import dev.spellwright.fudge.effects.AddEffect;
import dev.spellwright.fudge.effects.Detect;
import dev.spellwright.fudge.effects.Dispel;
import dev.spellwright.fudge.effects.Effect;
import dev.spellwright.fudge.effects.Identify;
import dev.spellwright.fudge.houserules.AffinityTable;
import dev.spellwright.fudge.houserules.SlotTable;
import dev.spellwright.fudge.houserules.SpellAccess;
import dev.spellwright.fudge.memory.Memorize;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AffinityAndListsTest {
    private static final Fudge LISTS = Fudge.standard().withSpellAccess(SpellAccess.SPELL_LISTS);
    private static final FudgeSpell FLAME = FudgeSpell.of("Flame", 4, POOR).withType(SpellType.FIRE);

    @ParameterizedTest
    @CsvSource({"FIRE,1", "water,-1", "Air,0"})
    void f18CoversEveryCheckOnASpellAndNotProjection(String affinity, int bonus) {
        FudgeCaster orin = orin().withSpell(FLAME).withAffinity(SpellType.of(affinity));
        Table table = Table.of(orin.withMaxPower(20).withPower(20), mira().withSpell(FLAME));
        table.play(AddEffect.of(Effect.of(FLAME)));
        table.play(Memorize.of("Orin", "Flame", "coal").oneTurn(), -1);
        table.play(Craft.of("Orin", "Flame").oneTurn(), -1);
        assertThat(table.caster("Orin").memorizing().get().points()).isEqualTo(2 + bonus);
        assertThat(table.caster("Orin").crafting().get().points()).isEqualTo(2 + bonus);

        Seq<Result> results = List.of(
                table.play(FudgeCast.of("Orin", "Flame"), 3, 0),
                table.play(Detect.of("Orin", "Flame", 1), 0),
                table.play(Identify.of("Orin", "Flame"), 0),
                table.play(Dispel.of("Orin", "Flame"), 0),
                table.play(FudgeCast.of("Mira", "Flame").withCounter(Counterspell.by("Orin")), 3, 3, 0));
        assertThat(results.map(result -> result.checks().last().total())).containsOnly(1 + bonus);
        assertThat(table.play(FudgeCast.of("Orin", "Bolt"), 2, 0)
                        .checks()
                        .head()
                        .total())
                .as("no type")
                .isEqualTo(1);
        assertThat(table.tell(PowerProjection.of("Orin", "Mira", 1).oneTurn(), 0, 0))
                .isEqualTo("Orin has 0 points and Mira has 0.");
    }

    @ParameterizedTest
    @CsvSource({"Fire,Water", "Air,Earth", "Light,Darkness", "Life,Death", "Order,Chaos"})
    void f18TheStandardPairsOpposeBothWays(String one, String other) {
        assertThat(AffinityTable.STANDARD.opposes(SpellType.of(one), SpellType.of(other)))
                .isTrue();
        assertThat(AffinityTable.STANDARD.opposes(SpellType.of(other), SpellType.of(one)))
                .isTrue();
        assertThat(AffinityTable.STANDARD.opposes(SpellType.of(one), SpellType.of(one)))
                .isFalse();
    }

    @Test
    void theHostCanReplaceTheAffinityTable() {
        SpellType dream = SpellType.of("Dream");
        Fudge rules = Fudge.standard().withAffinityTable(AffinityTable.of().plus(dream, SpellType.FIRE));
        Table table = Table.of(rules, orin().withSpell(FLAME).withAffinity(dream));
        assertThat(table.play(Identify.of("Orin", "Flame").castBy("Orin"), 0)
                        .checks()
                        .head()
                        .modifiers())
                .contains(new Check.Modifier("affinity", -1));
        assertThat(rules.affinityTable().opposes(SpellType.FIRE, SpellType.WATER))
                .isFalse();
    }

    @Test
    void f19SlotsGoByRealmSkill() {
        assertThat(List.rangeClosed(-5, 6).map(skill -> SlotTable.STANDARD.slotsFor(Trait.of(skill))))
                .containsExactly(0, 0, 1, 2, 3, 5, 7, 10, 13, 16, 19, 22);
    }

    @Test
    void f19OnlyABetterSkillBringsAnotherSlot() {
        Table table = Table.of(LISTS, orin().withSkill(POOR));
        assertThat(table.refuses(Learn.of("Orin", FLAME), FudgeReason.NO_FREE_SLOT))
                .startsWith("Orin has no free slot (slots: 2).");
        table.edit("Orin", orin -> orin.withSkill(MEDIOCRE));
        table.play(Learn.of("Orin", FLAME));
        assertThat(table.play(Craft.of("Orin", "Flame"), 3).outcome()).isEqualTo(Outcome.SUCCESS);
        Table.of(LISTS, FudgeCaster.builder().name("Tam").build())
                .refuses(Learn.of("Tam", FLAME), FudgeReason.NO_FREE_SLOT);
    }

    @Test
    void f19OnlySpellsInSlotsCanBeCraftedOrMemorized() {
        Table table = Table.of(LISTS.withSlotTable(SlotTable.of(FAIR, 1)), orin());
        assertThat(table.refuses(Craft.of("Orin", "Ward"), FudgeReason.NOT_IN_A_SLOT))
                .startsWith("Ward is not in one of Orin's slots (1).");
        table.refuses(Memorize.of("Orin", "Ward", "ring"), FudgeReason.NOT_IN_A_SLOT);
        assertThat(table.game().castable("Orin")).containsExactly(BOLT);
    }

    @Test
    void f19AFilledSlotIsFixed() {
        Edit swap = Edit.of(orin().withSpells(List.of(BOLT, FLAME)));
        assertThat(Table.of(LISTS, orin()).refuses(swap, FudgeReason.SLOT_FIXED))
                .startsWith("Ward fills one of Orin's slots");
        assertThat(Table.of(LISTS, orin().withSkill(TERRIBLE)).tell(swap))
                .as("Ward is in no slot")
                .isEqualTo("Orin is changed.");
        assertThat(Table.of(orin()).tell(swap)).isEqualTo("Orin is changed.");
    }

    @Test
    void f19UntypedSpellsTakeTheirListsType() {
        SpellList tides = SpellList.of("Tides", SpellType.WATER, BOLT, FLAME);
        Seq<FudgeSpell> spells =
                FudgeCaster.builder().name("Tam").knows(tides).build().spells().toSeq();
        assertThat(spells.flatMap(FudgeSpell::type)).containsExactly(SpellType.WATER, SpellType.FIRE);
        assertThat(spells.flatMap(FudgeSpell::list)).containsExactly("Tides", "Tides");
        assertThat(SpellList.of("Odds", BOLT).spells().get("Bolt").type()).isEmpty();
        assertThat(tides.name()).isEqualTo("Tides");
        assertThat(tides.type()).containsExactly(SpellType.WATER);
        assertThat((Object) tides)
                .hasToString("Tides: Bolt, Flame")
                .isEqualTo(SpellList.of("Tides", SpellType.WATER, BOLT, FLAME))
                .hasSameHashCodeAs(SpellList.of("Tides", SpellType.WATER, BOLT, FLAME))
                .isNotEqualTo(SpellList.of("Tides", SpellType.WATER, BOLT));
    }
}
