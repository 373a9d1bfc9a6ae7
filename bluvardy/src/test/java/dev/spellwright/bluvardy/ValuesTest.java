package dev.spellwright.bluvardy;

import static dev.spellwright.bluvardy.Table.LIGHT;
import static dev.spellwright.bluvardy.Table.RULES;
import static dev.spellwright.bluvardy.Table.ysolde;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellwright.bluvardy.gear.Attire;
import dev.spellwright.bluvardy.gear.Gear;
import dev.spellwright.bluvardy.gear.Metal;
import dev.spellwright.bluvardy.verse.RhymeGrade;
import dev.spellwright.bluvardy.verse.RhymeJudge;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Roster;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.TreeMap;
import io.vavr.collection.TreeSet;
import java.util.Comparator;
import org.junit.jupiter.api.Test;

class ValuesTest {
    private static void rejects(Runnable make, String message) {
        assertThatThrownBy(make::run).isInstanceOf(InvalidValueException.class).hasMessageStartingWith(message);
    }

    private static BluvardyCaster.Builder novice() {
        return BluvardyCaster.builder()
                .name("Pim")
                .casterClass(CasterClass.CLERIC)
                .mana(5);
    }

    private static BluvardyScene spent(String... keys) {
        return BluvardyScene.of(Roster.empty(), List.of(keys), TreeMap.empty());
    }

    private static BluvardyScene spentBy(String speaker, String... keys) {
        return BluvardyScene.of(Roster.empty(), List.of(), TreeMap.of(speaker, TreeSet.of(keys)));
    }

    @Test
    void aCasterNeedsOnlyANameAClassAndMana() {
        BluvardyCaster pim = novice().build();
        assertThat(pim)
                .isEqualTo(novice().level(1)
                        .intelligence(10)
                        .wisdom(10)
                        .quarters(0)
                        .maxMana(5)
                        .gear(Gear.NONE)
                        .build());
        assertThat(pim.withMana(1).maxMana()).isEqualTo(5);
        var spells = List.of(BluvardySpell.of("Ward", 1), BluvardySpell.of("Mend", 1));
        assertThat(pim.withSpells(spells).withoutSpell("ward").spells()).containsExactly(spells.last());
        assertThat(pim.resources()).isEqualTo(TreeMap.of(Resource.MANA, 5));
        assertThat(novice().highestSpellLevel(3).build().castsUpToLevel()).isEqualTo(3);
    }

    @Test
    void buildersAddToWhatIsAlreadyThere() {
        BluvardySpell ward = BluvardySpell.of("Ward", 1).withData("id", "7").withData("hue", "red");
        assertThat(ward)
                .isEqualTo(BluvardySpell.of("Ward", 1).withData("hue", "red").withData("id", "7"));
        BluvardyCaster pim =
                novice().knows(ward).data("id", "1").data("age", "9").build();
        BluvardyCaster older = BluvardyCaster.builder()
                .from(pim)
                .knows(ward.withName("Mend"))
                .data("age", "10")
                .build();
        assertThat(older).isEqualTo(pim.withSpell(ward.withName("Mend")).withData("age", "10"));
        assertThat(older.spells().summary()).isEqualTo("Ward, Mend");
        assertThat(older.data()).isEqualTo(TreeMap.of("age", "10", "id", "1"));
    }

    @Test
    void numbersOutOfRangeAreRejectedByName() {
        rejects(() -> ysolde().withName(" "), "name must have");
        rejects(() -> ysolde().withLevel(0), "level must be from 1 to 1000");
        rejects(() -> ysolde().withIntelligence(Integer.MAX_VALUE), "intelligence must be from 0 to 1000");
        rejects(() -> ysolde().withWisdom(-1), "wisdom must be from 0 to 1000");
        rejects(() -> ysolde().withQuarters(5), "quarters must be from 0 to 4");
        rejects(() -> ysolde().withMana(101), "mana must be from 0 to 100,");
        rejects(() -> novice().mana(Integer.MAX_VALUE).build(), "mana must be from 0 to 1000000000");
        rejects(() -> ysolde().withMaxMana(Integer.MAX_VALUE), "maxMana must be from 0 to 1000000000");
        rejects(() -> ysolde().withHighestSpellLevel(101), "highestSpellLevel must be from 0 to 100");
        rejects(() -> BluvardySpell.of("Wish", 101), "level must be from 1 to 100");
        rejects(() -> BluvardySpell.of("", 1), "name must have");
        rejects(() -> LIGHT.withModifier(Integer.MAX_VALUE), "modifier must be from -1000 to 1000");
        rejects(() -> LIGHT.withCostAdjustment(Integer.MIN_VALUE), "costAdjustment must be from -1000000 to 1000000");
        rejects(() -> Restore.of("Ysolde", -1), "amount must be from 0 to 1000000000");
        rejects(() -> Gear.NONE.withCarried(List.fill(1_001, Metal.OBJECT)), "carried must be from 0 to 1000");
        rejects(() -> RULES.withLeastGrade(RhymeGrade.NONE), "leastGrade must be PERFECT, NEAR or SPELLING");
        assertThatThrownBy(() -> Gear.of(Attire.PLATE, (Metal) null)).hasMessage("carried");
    }

    @Test
    void notesAreCopiedSoThatASaveCanHoldThem() {
        Map<String, String> backwards = TreeMap.of(Comparator.<String>reverseOrder(), "a", "1", "b", "2");
        Map<String, String> broken = TreeMap.of("a", (String) null);
        assertThat(ysolde().withData(backwards).data().keySet()).containsExactly("a", "b");
        assertThatThrownBy(() -> ysolde().withData(broken)).hasMessage("value");
        assertThatThrownBy(() -> BluvardySpell.of("Ward", 1).withData(broken)).hasMessage("value");
        assertThatThrownBy(() -> novice().data(broken.toSortedMap(note -> note)).build())
                .hasMessage("value");
        assertThatThrownBy(() -> LIGHT.at(null)).hasMessage("target");
    }

    @Test
    void aSceneTakesOnlyCoupletKeys() {
        assertThat(spent("a/a", "дочь/ночь").spentCouplets()).containsExactly("a/a", "дочь/ночь");
        for (String text : List.of("Out of night / kindle light", "b/a", "a", "a/", "a/b/c")) {
            rejects(() -> spent(text), "spentCouplets must hold couplet keys");
            rejects(() -> spentBy("Pim", text), "spentBySpeaker must hold couplet keys");
        }
        rejects(() -> spentBy(" ", "a/b"), "spentBySpeaker must have");
    }

    @Test
    void scenesCompareByContent() {
        assertThat(spent("a/b", "c/d", "a/b")).isEqualTo(spent("c/d", "a/b")).hasSameHashCodeAs(spent("c/d", "a/b"));
        assertThat(spent("a/b")).doesNotHaveSameHashCodeAs(spent("a/c")).isNotEqualTo(spent("a/c"));
        assertThat(spentBy("Pim", "a/b")).isEqualTo(spentBy("PIM", "a/b")).isNotEqualTo(spent("a/b"));
        assertThat(BluvardyScene.of(ysolde())).isNotEqualTo(BluvardyScene.of());
        // These two keys have the same hash code.
        assertThat(spent("0/an")).isNotEqualTo(spent("0/c0"));
        assertThat(spentBy("Pim", "0/an")).isNotEqualTo(spentBy("Pim", "0/c0"));
    }

    @Test
    void valuesPrintTheirContent() {
        assertThat(spent("c/d", "a/b")).asString().contains("casters=[]", "[a/b, c/d]");
        assertThat(LIGHT.summary()).isEqualTo("Ysolde casts Level 1");
        assertThat(LIGHT.at("the lamp").summary()).isEqualTo("Ysolde casts Level 1 at the lamp");
        assertThat(Bluvardy.standard()).isEqualTo(RULES).isNotEqualTo(RULES.withJudge(RhymeJudge.bySpelling()));
    }
}
