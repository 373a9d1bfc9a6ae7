package dev.spellwright.planeswalker;

import static dev.spellwright.planeswalker.Table.spells;
import static dev.spellwright.planeswalker.Table.walker;
import static dev.spellwright.planeswalker.mana.Color.RED;
import static dev.spellwright.planeswalker.mana.Written.cost;
import static dev.spellwright.planeswalker.mana.Written.mana;
import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Cast;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Step;
import dev.spellwright.planeswalker.mana.Color;
import dev.spellwright.planeswalker.mana.ColorRule;
import dev.spellwright.planeswalker.mana.Mana;
import dev.spellwright.planeswalker.mana.ManaReason;
import dev.spellwright.planeswalker.mana.Payment;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** P11 to P15, P17 and P18. */
class CastingTest {
    private static final Planeswalker STRICT = Planeswalker.standard().withColorRule(ColorRule.STRICT);
    private static final PlaneswalkerCast CAST = PlaneswalkerCast.of("Ilsa", "Test");

    /** Ilsa's turn, with this pool and two copies of one spell prepared. */
    private static Table ready(Planeswalker rules, String cost, String pool) {
        PlaneswalkerSpell spell = PlaneswalkerSpell.of("Test", cost);
        Table table = new Table(
                rules,
                walker("Ilsa").will(0).life(5).knows(spell, spell).knows(spells("z")),
                walker("Torv").knows(spells("t")),
                walker("Wen").knows(spells("w")));
        table.play(StartCombat.of("Ilsa", "Torv"), 1, 1, 1, 1);
        table.play(AddMana.of("Ilsa", mana(pool)));
        return table;
    }

    private static Table ready(String cost, String pool) {
        return ready(Planeswalker.standard(), cost, pool);
    }

    @Test
    void aPreparedSpellIsPaidForWithNoRoll() {
        Table table = ready("2RW", "RRWGG");
        Step<PlaneswalkerScene, CastResult> step =
                accepted(table.game().cast(Cast.of("ILSA", "test").at("Torv")));
        assertThat(step.result().summary())
                .isEqualTo("Ilsa casts Test at Torv: success, for 4 mana. Ilsa spends 1 white, 2 red and 1 green.");
        assertThat(step.rolls()).isEmpty();
        assertThat(step.game().scene().casters().get("Ilsa").pool()).isEqualTo(mana("G"));
    }

    @Test
    void castingGoesOnWhileManaAndPreparedCopiesLast() {
        Table table = ready("R", "RRR");
        assertThat(table.castable("Ilsa")).containsExactly("Test");
        assertThat(table.refuses(PlaneswalkerCast.of("Ilsa", "z"), PlaneswalkerReason.NOT_PREPARED))
                .isEqualTo(
                        "Ilsa has no copy of z prepared for that, and holds Test, Test. Name only what is prepared.");
        table.play(CAST);
        table.play(CAST);
        table.refuses(CAST, PlaneswalkerReason.NOT_PREPARED);
    }

    @Test
    void onlyKnownCastersCastKnownSpellsOnTheirOwnTurn() {
        Table table = ready("R", "R");
        table.play(AddMana.of("Torv", mana("C")));
        table.refuses(PlaneswalkerCast.of("Torv", "t"), PlaneswalkerReason.WRONG_TURN);
        table.refuses(PlaneswalkerCast.of("Nobody", "t"), CoreReason.UNKNOWN_CASTER);
        table.refuses(PlaneswalkerCast.of("Ilsa", "t"), CoreReason.UNKNOWN_SPELL);
        assertThat(table.castable("Torv")).isEmpty();
        assertThat(table.castable("Nobody")).isEmpty();
    }

    @Test
    void eachOfTheSpellsColorsMustBePaidAndAnArtifactTakesAny() {
        ready("2RW", "RRRR").refuses(CAST, ManaReason.SHORT_OF_COLOR);
        assertThat(ready("3", "UBC").play(CAST).cost()).isEqualTo(Cost.of("Ilsa", Resource.MANA, 3, "spell"));
    }

    @Test
    void theRestTakesAnyColorUnlessColorsAreStrict() {
        ready("2R", "RGG").play(CAST);
        ready(STRICT, "2R", "RGG").refuses(CAST, ManaReason.SHORT_OF_MANA);
        ready(STRICT, "3", "RGG").play(CAST);
    }

    @Test
    void anEmptyPoolCastsNothingEvenForFreeOrForLife() {
        ready("0", "").refuses(CAST, PlaneswalkerReason.EMPTY_POOL);
        ready("{B/P}", "").refuses(CAST, PlaneswalkerReason.EMPTY_POOL);
        assertThat(ready("0", "R").play(CAST.keepingBack(mana("R"))).summary()).isEqualTo("Ilsa casts Test: success.");
    }

    @ParameterizedTest
    @CsvSource({
        "{1000000}RG, RG, true",
        "RW, RG, false",
        "{2/W}{G/U}, RG, true",
        "{B/P}, RG, false",
        "C, RG, false",
        "9C, '', true",
        "R, '', false",
        "S, R, false"
    })
    void outsideCombatASpellIsFreeIfTheCharactersColorsCouldPay(String cost, String colors, boolean allowed) {
        Color[] identity = cost("0" + colors).colors().toJavaArray(Color[]::new);
        Table table = new Table(walker("Ilsa", identity).will(0).knows(PlaneswalkerSpell.of("Test", cost)));
        PlaneswalkerScene before = table.game().scene();
        assertThat(table.castable("Ilsa").contains("Test")).isEqualTo(allowed);
        if (allowed) {
            assertThat(table.play(CAST).cost()).isEqualTo(Cost.NONE);
            assertThat(table.game().scene()).isEqualTo(before);
        } else {
            table.refuses(CAST, PlaneswalkerReason.WRONG_COLORS);
        }
    }

    @Test
    void outsideCombatStrictColorsAndXStillCount() {
        Table table = new Table(
                STRICT,
                walker("Ilsa").knows(PlaneswalkerSpell.of("Test", "XR"), PlaneswalkerSpell.of("Surge", "X")),
                walker("Torv", RED).knows(PlaneswalkerSpell.of("Ward", "{2/W}")));
        assertThat(table.refuses(CAST, PlaneswalkerReason.WRONG_COLORS))
                .startsWith("Test costs {X}{R}, which no amount of Ilsa's mana (no color) can pay.");
        assertThat(table.play(PlaneswalkerCast.of("Ilsa", "Surge").withX(Mana.MAX))
                        .events())
                .containsExactly(new PlaneswalkerEvent.XChosen("Ilsa", Mana.MAX));
        table.refuses(PlaneswalkerCast.of("Torv", "Ward"), PlaneswalkerReason.WRONG_COLORS);
        table.refuses(PlaneswalkerCast.of("Torv", "Ward").withX(1), ManaReason.NO_X);
    }

    @Test
    void aBystanderIsOutsideCombat() {
        assertThat(ready("R", "R").play(PlaneswalkerCast.of("Wen", "w")).cost()).isEqualTo(Cost.NONE);
    }

    @Test
    void thePlayerGivesThePaymentOrKeepsManaBack() {
        Table table = ready("1R", "RRUUG");
        table.refuses(CAST.paying(mana("UU")), ManaReason.WRONG_PAYMENT);
        table.refuses(CAST.paying(mana("RG")).keepingBack(mana("G")), ManaReason.MANA_NOT_USABLE);
        table.play(CAST.keepingBack(mana("RUU")));
        assertThat(table.get("Ilsa").pool()).isEqualTo(mana("RUU"));
        table.play(CAST.paying(mana("RU")));
        assertThat(table.get("Ilsa").pool()).isEqualTo(mana("U"));
    }

    @Test
    void theHostAsksForTheLargestXAndThePlayerPicksIt() {
        Table table = ready("XXR", "6 red");
        int x = accepted(Planeswalker.standard().payerFor(table.get("Ilsa")).largestX(cost("XXR")));
        table.refuses(CAST.withX(x + 1), ManaReason.SHORT_OF_MANA);
        assertThat(table.play(CAST.withX(x).at("Torv")).summary())
                .isEqualTo("Ilsa casts Test at Torv: success, for 5 mana. Ilsa chooses X = 2. Ilsa spends 5 red.");
    }

    @Test
    void changesOfCostStackAndAreItemisedByName() {
        Table table = ready("3R", "RRRR");
        Cast cast = Cast.of("Ilsa", "Test")
                .withCostChange("Medallion", -2)
                .withCostChange("Tithe", 1)
                .withModifier("Focus", 5);
        CastResult result = table.play(Planeswalker.standard().actionFor(cast));
        assertThat(result.cost().items().map(Cost.Item::summary))
                .containsExactly("Ilsa: 4 mana (spell)", "Ilsa: -2 mana (Medallion)", "Ilsa: 1 mana (Tithe)");
        assertThat(result.checks()).isEmpty();
        assertThat(table.get("Ilsa").pool()).isEqualTo(mana("R"));
    }

    @ParameterizedTest
    @CsvSource({"{1}{2/W}, G, -2, 3, 0", "{C}{C}, CC, -2, 2, 2", "1R, R, -3, 2, 2", "{2/W}{2/W}{2/W}, GGG, -3, 6, 0"})
    void whatADiscountCannotTakeOffIsAnItem(String cost, String pool, int change, int written, int unused) {
        Table table = ready(cost, pool);
        assertThat(table.play(CAST.withCostChange("Medallion", change)).cost())
                .isEqualTo(Cost.of("Ilsa", Resource.MANA, written, "spell")
                        .plus("Ilsa", Resource.MANA, change, "Medallion")
                        .plus("Ilsa", Resource.MANA, unused, "unused discount"));
        assertThat(table.get("Ilsa").pool()).isEqualTo(Mana.NONE);
    }

    @Test
    void outsideCombatAChangeOfCostChangesNothing() {
        assertThat(ready("R", "R")
                        .play(PlaneswalkerCast.of("Wen", "w").withCostChange("Tithe", 9))
                        .cost())
                .isEqualTo(Cost.NONE);
    }

    @Test
    void lifePaysForPhyrexianSymbolsDownToOne() {
        Table table = ready("{B/P}{B/P}", "BR");
        assertThat(table.play(CAST).cost().items().map(Cost.Item::summary))
                .containsExactly("Ilsa: 1 mana (spell)", "Ilsa: 2 life (Phyrexian mana)");
        assertThat(table.get("Ilsa").life()).isEqualTo(3);
        table.refuses(CAST, ManaReason.SHORT_OF_LIFE);
        table.play(AddMana.of("Ilsa", mana("BB")));
        table.play(CAST.paying(Payment.of(mana("B")).withLife(2)));
        assertThat(table.get("Ilsa").life()).isEqualTo(1);
    }
}
