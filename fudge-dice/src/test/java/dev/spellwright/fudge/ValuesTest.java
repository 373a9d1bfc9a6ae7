package dev.spellwright.fudge;

import static dev.spellwright.fudge.Table.BOLT;
import static dev.spellwright.fudge.Table.assertInvalid;
import static dev.spellwright.fudge.Table.mira;
import static dev.spellwright.fudge.Table.orin;
import static dev.spellwright.fudge.Table.wizard;
import static dev.spellwright.fudge.Trait.FAIR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import dev.spellwright.core.Roster;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.crafting.Crafting;
import dev.spellwright.fudge.duel.Contest;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.duel.HeldCast;
import dev.spellwright.fudge.effects.Detect;
import dev.spellwright.fudge.effects.Dispel;
import dev.spellwright.fudge.effects.Identify;
import dev.spellwright.fudge.houserules.AffinityTable;
import dev.spellwright.fudge.houserules.DetectionTable;
import dev.spellwright.fudge.houserules.SlotTable;
import dev.spellwright.fudge.memory.Memorize;
import dev.spellwright.fudge.memory.Memorizing;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class ValuesTest {
    private static final int HUGE = Integer.MAX_VALUE;

    @Test
    void onlyANameIsNeededAndTheMaximumIsFixedWhenBuilt() {
        FudgeCaster tam = FudgeCaster.builder().name("Tam").build();
        assertThat(List.of(tam.reasoning(), tam.willpower())).containsOnly(FAIR);
        assertThat(tam.realm()).isEqualTo(Realm.SPELL);
        assertThat(tam.power()).isZero();
        assertThat(orin().withPower(1).maxPower()).isEqualTo(10);
        assertThat(FudgeCaster.builder().from(mira()).build()).isEqualTo(mira());
    }

    @Test
    void buildersAndCopiesAgree() {
        assertThat(wizard("Orin")
                        .affinity(SpellType.AIR)
                        .data("id", "7")
                        .data("hat", "red")
                        .build())
                .isEqualTo(orin().withAffinity(SpellType.of("air"))
                        .withData("hat", "red")
                        .withData("id", "7"));
        assertThat(BOLT.withData("dice", "2d6").data()).isEqualTo(TreeMap.of("dice", "2d6"));
        assertThat(SpellType.of(" AIR")).hasSameHashCodeAs(SpellType.AIR).hasToString("Air");
        assertThat(SpellType.of("Blood")).isEqualTo(SpellType.of(" BLOOD")).hasToString("Blood");
        assertThat(orin().withSpell(BOLT.withName("Zap")).withoutSpell("zap")).isEqualTo(orin());
        assertInvalid("memorized must name", () -> mira().withoutSpell("Bolt"));
    }

    @Test
    void extremeNumbersAreRejectedByName() {
        assertInvalid("power must be from 1 to 1000000", () -> BOLT.withPower(0));
        assertInvalid("power must be from 0 to 10,", () -> orin().withPower(11));
        assertInvalid(
                "power must be from 0 to 1000000",
                () -> wizard("Tam").power(HUGE).build());
        assertInvalid("maxPower", () -> orin().withMaxPower(HUGE));
        assertInvalid("defence", () -> orin().withDefence(HUGE));
        assertInvalid("willpowerToRegain", () -> orin().withWillpowerToRegain(HUGE));
        assertInvalid("daysRested", () -> orin().withDaysRested(HUGE));
        assertInvalid("daysWithoutCasting", () -> orin().withDaysWithoutCasting(HUGE));
        assertInvalid("modifier", () -> FudgeCast.of("a", "b").withModifier(HUGE));
        assertInvalid("modifier", () -> Craft.of("a", "b").withModifier(HUGE));
        assertInvalid("modifier", () -> Memorize.of("a", "b", "c").withModifier(HUGE));
        assertInvalid("modifier", () -> Counterspell.by("a").withModifier(HUGE));
        assertInvalid("modifier", () -> Detect.of("a", "b", 1).withModifier(HUGE));
        assertInvalid("modifier", () -> Identify.of("a", "b").withModifier(HUGE));
        assertInvalid("modifier", () -> Dispel.of("a", "b").withModifier(HUGE));
        assertInvalid("turns", () -> FudgeCast.of("a", "b").withTurns(0));
        assertInvalid("turns", () -> Craft.of("a", "b").withTurns(HUGE));
        assertInvalid("turns", () -> Memorize.of("a", "b", "c").withTurns(0));
        assertInvalid("metres", () -> Detect.of("a", "b", -1));
        assertInvalid("amount", () -> Restore.of("a", -1));
        assertInvalid("time", () -> PassTime.days(0));
        assertInvalid("weeks must be from 1 to 142857", () -> PassTime.weeks(HUGE));
        assertInvalid("months must be from 1 to 33333", () -> PassTime.months(HUGE));
    }

    @Test
    void aCasterMadeOfPartsThatDisagreeIsRejected() {
        assertInvalid(
                "memorized must name one of the caster's spells (Bolt, Ward), not Comet",
                () -> wizard("Tam").memorized("Comet", "ring").build());
        assertInvalid(
                "memorized must each have",
                () -> wizard("Tam")
                        .memorized("Bolt", "ring")
                        .memorized("Ward", "Ring")
                        .build());
        assertInvalid("memorized", () -> mira().withSpells(Roster.of(BOLT).toSeq()));
        assertInvalid(
                "crafting",
                () -> wizard("Tam")
                        .crafting(Option.some(new Crafting("Comet", 0)))
                        .build());
        assertInvalid(
                "memorizing",
                () -> wizard("Tam")
                        .memorizing(Option.some(new Memorizing("Comet", "ring", 0)))
                        .build());
        assertInvalid(
                "memorizing",
                () -> orin().withMemorizing(Option.some(new Memorizing("Bolt", "ring", 0)))
                        .withSpells(List.empty()));
        assertInvalid("name must be unique", () -> wizard("Tam").knows(BOLT).build());
        assertInvalid("list", () -> BOLT.withList(Option.some(" ")));
    }

    @Test
    void aSceneMadeOfPartsThatDisagreeIsRejected() {
        Contest contest = new Contest("Mira", "Orin", 1, 0, 0, false);
        assertInvalid("heldCast must name casters", () -> sceneWith(held("Tam", "Bolt", "Orin")));
        assertInvalid("heldCast must name one of", () -> sceneWith(held("Mira", "Comet", "Orin")));
        assertInvalid("heldCast must name casters", () -> sceneWith(held("Mira", "Bolt", "Tam")));
        assertInvalid(
                "contests must name casters",
                () -> FudgeScene.of(List.empty(), List.empty(), Option.none(), List.of(contest)));
        assertInvalid("contests must name each caster once", () -> sceneWith(Option.none(), contest, contest));
        assertInvalid("contests", () -> sceneWith(Option.none(), contest).withCasters(List.of(mira())));
        assertInvalid("begun", () -> new Contest("Mira", "Orin", 1, 0, 1, false));
        assertInvalid("challengerScore", () -> new Contest("Mira", "Orin", 1, 10, 0, true));
        assertInvalid("rivalScore", () -> new Contest("Mira", "Orin", 1, 0, 10, true));
        assertInvalid("powerPerRound", () -> new Contest("Mira", "Orin", 0, 0, 0, true));
        assertInvalid("resistance needs a target", () -> FudgeCast.of("a", "b").withResistance(FAIR));
    }

    @Test
    void noValueTakesANullThatASaveWouldNot() {
        assertThatNullPointerException()
                .isThrownBy(() -> wizard("Tam").data(TreeMap.of("id", null)).build());
        assertThatNullPointerException().isThrownBy(() -> BOLT.withData(io.vavr.collection.HashMap.of("id", null)));
        assertThatNullPointerException().isThrownBy(() -> orin().withMagic(Option.some(null)));
        assertThatNullPointerException().isThrownBy(() -> BOLT.withType(Option.some(null)));
        assertThatNullPointerException().isThrownBy(() -> held("Mira", "Bolt", null));
        assertThatNullPointerException().isThrownBy(() -> AffinityTable.of((AffinityTable.Pair) null));
    }

    @Test
    void noValueKeepsALazySequence() {
        assertThat(new AffinityTable(AffinityTable.STANDARD.opposites().toStream())
                        .opposites()
                        .isLazy())
                .isFalse();
        assertThat(new DetectionTable(DetectionTable.STANDARD.powers().toStream(), List.empty(), 0)
                        .powers()
                        .isLazy())
                .isFalse();
        assertThat(new HeldCast("a", "b", Option.none(), 0, false, List.of("c").toStream())
                        .tried()
                        .isLazy())
                .isFalse();
    }

    @Test
    void onlyTheRulesCanChangeTheirBookkeeping() {
        Seq<String> open = List.<Class<?>>of(FudgeScene.class, FudgeCaster.class, FudgeCast.class, Leave.class)
                .flatMap(type -> List.of(type.getMethods()))
                .map(method -> method.getName());

        assertThat(open)
                .contains("withEffects", "withStunned")
                .doesNotContain("withHeldCast", "withContests", "withSeats", "withCrafting", "withMemorizing", "check");
    }

    private static Option<HeldCast> held(String caster, String spell, String tried) {
        return Option.some(new HeldCast(caster, spell, Option.none(), 0, false, List.of(tried)));
    }

    @Test
    void aTableThatMakesNoSenseIsRejected() {
        DetectionTable.PowerRow first = new DetectionTable.PowerRow(1, FAIR, 5);
        DetectionTable.DistanceRow near = new DetectionTable.DistanceRow(2, 0);
        assertInvalid("powers must begin", () -> DetectionTable.of(List.empty(), List.empty(), 0));
        assertInvalid(
                "powers must begin",
                () -> DetectionTable.of(DetectionTable.STANDARD.powers().tail(), List.empty(), 0));
        assertInvalid("powers must rise", () -> DetectionTable.of(List.of(first, first), List.empty(), 0));
        assertInvalid("distances must rise", () -> DetectionTable.of(List.of(first), List.of(near, near), 0));
        assertInvalid("other must not be Fire", () -> AffinityTable.STANDARD.plus(SpellType.FIRE, SpellType.FIRE));
        assertInvalid("slots must have", () -> SlotTable.of(FAIR));
        assertThat(SlotTable.of(FAIR, new int[1000]).slots()).hasSize(1000);
        assertInvalid("slots must have from 1 to 1000", () -> SlotTable.of(FAIR, new int[1001]));
        assertInvalid("slots must be from 3", () -> SlotTable.of(FAIR, 3, 2));
    }

    private static FudgeScene sceneWith(Option<HeldCast> held, Contest... contests) {
        return FudgeScene.of(List.of(mira(), orin()), List.empty(), held, List.of(contests));
    }
}
