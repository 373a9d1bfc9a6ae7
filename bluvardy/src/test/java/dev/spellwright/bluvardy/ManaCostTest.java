package dev.spellwright.bluvardy;

import static dev.spellwright.bluvardy.Table.LIGHT;
import static dev.spellwright.bluvardy.Table.RULES;
import static dev.spellwright.bluvardy.Table.cast;
import static dev.spellwright.bluvardy.Table.game;
import static dev.spellwright.bluvardy.Table.spell;
import static dev.spellwright.bluvardy.Table.ysolde;
import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.bluvardy.gear.Attire;
import dev.spellwright.bluvardy.gear.Gear;
import dev.spellwright.bluvardy.gear.Metal;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Game;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Spell;
import dev.spellwright.core.dice.Dice;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ManaCostTest {
    private static final BluvardyCaster MAGE = ysolde().withLevel(5);

    private static int mana(Bluvardy rules, BluvardyCaster caster, BluvardyCast cast) {
        return cast(game(rules, caster), cast).cost().total(Resource.MANA);
    }

    private static int thirdLevelWith(Gear gear) {
        return mana(RULES, MAGE.withGear(gear), spell(3));
    }

    private static Seq<String> items(BluvardyCaster caster, BluvardyCast cast) {
        return cast(game(caster), cast).cost().items().map(item -> item.why() + " " + item.amount());
    }

    @Test
    void b13TheBaseIsTwiceTheLevel() {
        assertThat(items(MAGE, spell(3))).containsExactly("spell level 6");
    }

    @ParameterizedTest
    @CsvSource({
        "WEAPON, 7",
        "OBJECT, 7",
        "WEAPON WEAPON OBJECT, 7",
        "MITHRIL, 6",
        "SILVER_DAGGER, 6",
        "MITHRIL SILVER_DAGGER MITHRIL, 6",
        "SILVER_DAGGER SILVER_DAGGER, 7",
        "SILVER_DAGGER WEAPON, 7",
        "SILVER_DAGGER OBJECT, 7"
    })
    void b14MetalAddsOneOnce(String carried, int cost) {
        Metal[] pieces = List.of(carried.split(" ", -1)).map(Metal::valueOf).toJavaArray(Metal[]::new);
        assertThat(thirdLevelWith(Gear.NONE.withCarried(pieces))).isEqualTo(cost);
    }

    @ParameterizedTest
    @CsvSource({"CLOTHES, 6, 6", "LEATHER, 6, 6", "MITHRIL, 6, 6", "STUDDED, 7, 7", "CHAIN, 8, 7", "PLATE, 9, 7"})
    void b15ArmorWeighsLessOnClericsAndSwordmages(Attire attire, int magicUser, int others) {
        BluvardyCaster armored = MAGE.withGear(Gear.NONE.withAttire(attire));
        assertThat(List.of(CasterClass.MAGIC_USER, CasterClass.CLERIC, CasterClass.SWORDMAGE)
                        .map(casterClass -> mana(RULES, armored.withCasterClass(casterClass), spell(3))))
                .containsExactly(magicUser, others, others);
    }

    @Test
    void b16SkycladSavesOneForEachLevelOfTheSpell() {
        assertThat(thirdLevelWith(Gear.of(Attire.SKYCLAD))).isEqualTo(3);
        assertThat(thirdLevelWith(Gear.of(Attire.SKYCLAD, Metal.SILVER_DAGGER))).isEqualTo(3);
    }

    @Test
    void b16SkycladSavesOnlyOneForThoseUsedToMetal() {
        assertThat(thirdLevelWith(Gear.of(Attire.SKYCLAD).withUsuallyCarriesMetal(true)))
                .isEqualTo(5);
        assertThat(items(MAGE.withGear(Gear.of(Attire.SKYCLAD, Metal.OBJECT)), spell(3)))
                .containsExactly("spell level 6", "metal 1", "skyclad -1");
    }

    @Test
    void b16TheSwitchCountsTheCastersLevels() {
        Bluvardy rules = RULES.withSkycladDiscount(SkycladDiscount.PER_CASTER_LEVEL);
        BluvardyCaster skyclad = MAGE.withGear(Gear.of(Attire.SKYCLAD)).withHighestSpellLevel(4);
        assertThat(mana(rules, skyclad, spell(4))).isEqualTo(3);
    }

    @Test
    void b17TheGmAdjustsTheCostAfterMetalAndArmor() {
        assertThat(items(MAGE.withGear(Gear.of(Attire.PLATE, Metal.WEAPON)), LIGHT.withCostAdjustment(-2)))
                .containsExactly("spell level 2", "metal 1", "armor 3", "GM's adjustment -2");
    }

    @Test
    void b18TheMinimumComesBeforeTheDoubling() {
        assertThat(items(ysolde(), spell(2).withCostAdjustment(-9)))
                .containsExactly("spell level 4", "GM's adjustment -9", "minimum 6", "overcasting 1");
        assertThat(mana(RULES, ysolde().withGear(Gear.of(Attire.CHAIN, Metal.WEAPON)), spell(2)))
                .isEqualTo(14);
    }

    @Test
    void b19AFailedSpellStillCosts() {
        CastResult result = cast(game(ysolde().withMana(2)).withDice(Dice.scripted(19)), LIGHT);
        assertThat(result.outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(result.caster()).isEqualTo(ysolde().withMana(0));
    }

    @Test
    void b19TooLittleManaIsRefusedAndTheVerseStaysFresh() {
        Game<BluvardyScene> game = game(ysolde().withMana(1));
        assertThat(refused(game.play(LIGHT), CoreReason.NOT_ENOUGH).message())
                .startsWith("Ysolde needs 2 mana and has 1.");
        Game<BluvardyScene> rested =
                accepted(game.play(Restore.of("Ysolde", 1))).game();
        assertThat(cast(rested, LIGHT).outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @Test
    void castableSpellsAreThoseWithinReachAndMeans() {
        assertThat(game(ysolde()).castable("Ysolde").map(Spell::name)).containsExactly("Level 1", "Level 2");
        assertThat(game(ysolde().withMana(7)).castable("Ysolde").map(Spell::name))
                .containsExactly("Level 1");
        assertThat(game().castable("Ysolde")).isEmpty();
    }

    @Property(tries = 200, seed = "18", edgeCases = EdgeCasesMode.NONE)
    void aCostIsAtLeastOneAndMoreMetalNeverCostsLess(
            @ForAll long seed,
            @ForAll Metal more,
            @ForAll SkycladDiscount discount,
            @ForAll @IntRange(min = 1, max = 4) int level,
            @ForAll @IntRange(min = -10, max = 5) int adjustment) {
        Bluvardy rules = RULES.withSkycladDiscount(discount);
        BluvardyCaster any = BluvardyGenerator.caster("Ysolde", new Random(seed));
        BluvardyCaster caster = MAGE.withCasterClass(any.casterClass()).withGear(any.gear());
        Gear heavier = any.gear().withCarried(any.gear().carried().append(more).toJavaArray(Metal[]::new));
        BluvardyCast cast = spell(level).withCostAdjustment(adjustment);
        assertThat(mana(rules, caster, cast)).isBetween(1, mana(rules, caster.withGear(heavier), cast));
    }
}
