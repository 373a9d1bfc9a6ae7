package dev.spellwright.planeswalker.mana;

import static dev.spellwright.planeswalker.mana.Color.RED;
import static dev.spellwright.planeswalker.mana.Color.WHITE;
import static dev.spellwright.planeswalker.mana.Written.assertInvalid;
import static dev.spellwright.planeswalker.mana.Written.cost;
import static dev.spellwright.planeswalker.mana.Written.mana;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Refusal;
import io.vavr.collection.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ManaCostTest {
    @Test
    void aNumberAndColorsNeedsOneOfEachColor() {
        assertThat(ManaCost.of(4, RED, WHITE)).hasToString("{2}{R}{W}").isEqualTo(cost("2WR"));
        assertThat(ManaCost.of(2, RED, WHITE)).hasToString("{R}{W}");
        assertThat(ManaCost.of(3)).hasToString("{3}");
        assertThat(ManaCost.of(0)).hasToString("{0}");
        assertInvalid(() -> ManaCost.of(1, RED, WHITE), "amount must be from 2 to 1000000, but was 1");
        assertInvalid(() -> ManaCost.of(Integer.MAX_VALUE), "amount must be from 0 to 1000000");
        assertInvalid(() -> ManaCost.of(4, RED, RED), "colors must all differ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {W}{U}{B}{R}{G}{C}   | {W}{U}{B}{R}{G}{C} | 6       | WUBRG
            2rr                  | {2}{R}{R}          | 4       | R
            ' { 10 } { g / w } ' | {10}{G/W}          | 11      | WG
            xX 1{u/w}            | {X}{X}{1}{W/U}     | 2       | WU
            {b/w}{w/r}{u/g}      | {W/B}{R/W}{G/U}    | 3       | WUBRG
            {b/u}{g/b}{g/r}      | {U/B}{B/G}{R/G}    | 3       | UBRG
            {W/C}{C/G}           | {C/W}{C/G}         | 2       | WG
            {W/2}{2/B}           | {2/W}{2/B}         | 4       | WB
            {P/B}{W/G/P}         | {B/P}{G/W/P}       | 2       | WBG
            {s}{0}               | {S}{0}             | 1       | ''
            {1000000}{001}       | {1000000}{1}       | 1000001 | ''
            ｛２｝Ｒ             | {2}{R}             | 3       | R
            """)
    void costsAreReadHoweverTheyAreTyped(String text, String printed, int manaValue, String colors) {
        ManaCost cost = cost(text);
        assertThat(cost).hasToString(printed).isEqualTo(cost(printed));
        assertThat(cost.manaValue()).isEqualTo(manaValue);
        assertThat(cost.colors()
                        .map(color -> Piles.LETTERS.charAt(Piles.of(color)))
                        .mkString())
                .isEqualTo(colors);
        assertThat(cost.hasX()).isEqualTo(printed.contains("X"));
    }

    @Test
    void pastedSpacesAndInvisibleCharactersAreIgnored() {
        assertThat(cost("\ufeff{1\u200b0}\u00a0{R}\r\n\t")).isEqualTo(cost("10R"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{Y}", "{HW}", "{W/W}", "{W/U/B}", "{2/C}", "{C/P}", "{3/W}", "{2/W/U}", "{2/W/P}", "{X/W}", "{P}",
                "{}", "{W/}", "{-1}", "{1 0}", "{WU}", "{½}", "{W", "}", "/", "Q", "ß", "🔥", "٣"
            })
    void anUnknownSymbolIsRefusedByName(String symbol) {
        Refusal refusal = refused(ManaCost.parse("{1}" + symbol + "{R}"), ManaReason.UNKNOWN_SYMBOL);
        assertThat(refusal.message())
                .startsWith("\"" + symbol + "\" is not a mana symbol. Use symbols such as {2}, {R}");
    }

    @ParameterizedTest
    @CsvSource({"a, A", "z, Z", "！, !", "～, ~"})
    void anUnknownSymbolIsNamedInPlainCapitals(String typed, String named) {
        assertThat(refused(ManaCost.parse(typed), ManaReason.UNKNOWN_SYMBOL)
                        .details()
                        .get("symbol"))
                .contains(named);
    }

    @Test
    void splitAndBlankCostsAreRefused() {
        assertThat(refused(ManaCost.parse("{1}{R} // {U}"), ManaReason.SPLIT_COST)
                        .message())
                .isEqualTo("{1}{R} // {U} is a split cost. Make each half a spell of its own.");
        refused(ManaCost.parse(" "), ManaReason.EMPTY_COST);
    }

    @Test
    void theLimitsLeaveRoomToPrintAnyCost() {
        ManaCost dearest = cost("{1000000}".repeat(200));
        assertThat(cost(dearest.toString()).manaValue()).isEqualTo(200_000_000);
        assertThat(cost("R" + " ".repeat(1999))).isEqualTo(cost("R"));
        refused(ManaCost.parse("R" + " ".repeat(2000)), ManaReason.TEXT_TOO_LONG);
        refused(ManaCost.parse("R".repeat(201)), ManaReason.TOO_MANY_SYMBOLS);
        refused(ManaCost.parse("{1000001}"), ManaReason.NUMBER_TOO_LARGE);
        refused(ManaCost.parse("9".repeat(2000)), ManaReason.NUMBER_TOO_LARGE);
    }

    @Test
    void costsAreEqualInAnyOrder() {
        assertThat(cost("1{W/U}R2")).isEqualTo(cost("3R{U/W}")).hasSameHashCodeAs(cost("3R{U/W}"));
        assertThat(cost("1R")).isNotEqualTo(cost("2R")).isNotEqualTo(cost("1G")).isNotEqualTo(cost("1RX"));
        assertThat(List.of("1R", "2R", "1G").map(text -> cost(text).hashCode())).doesNotHaveDuplicates();
    }

    @Property(seed = "1", tries = 500)
    void anyTextGivesACostThatParsesBackOrARefusal(@ForAll("texts") String text) {
        ManaCost.parse(text)
                .peek(cost -> assertThat(cost(cost.toString())).isEqualTo(cost).hasToString(cost.toString()))
                .peekLeft(refusal -> assertThat(refusal.message()).isNotBlank());
        Mana.parse(text)
                .peek(mana -> assertThat(mana(mana.toString())).isEqualTo(mana))
                .peekLeft(refusal -> assertThat(refusal.message()).isNotBlank());
    }

    @Property(seed = "1", tries = 100)
    void aNumberAndColorsParsesBack(@ForAll Set<Color> colors, @ForAll @IntRange(max = 999_995) int more) {
        ManaCost cost = ManaCost.of(colors.size() + more, colors.toArray(Color[]::new));
        assertThat(cost(cost.toString())).isEqualTo(cost);
        assertThat(cost.manaValue()).isEqualTo(colors.size() + more);
        assertThat(cost.colors()).containsExactlyInAnyOrderElementsOf(colors);
    }

    @Provide
    Arbitrary<String> texts() {
        Arbitrary<String> nearMisses = Arbitraries.of(
                        "{", "}", "/", "{W/", "u}", "/P}", "{2/g}", "R", "x", "7", " ", "red")
                .list()
                .ofMaxSize(5)
                .map(parts -> String.join("", parts));
        return Arbitraries.oneOf(nearMisses, Arbitraries.strings().all().ofMaxLength(8));
    }

    @Test
    void aCostShowsItsSymbols() {
        assertThat(cost("3X{C}{C/W}{2/B}{U/G/P}S")
                        .symbols()
                        .map(symbol -> symbol.kind() + " " + symbol.manaValue()
                                + symbol.colors().mkString(" [", ",", "] ") + symbol.namesColorless()))
                .containsExactly(
                        "GENERIC 3 [] false",
                        "X 0 [] false",
                        "PLAIN 1 [] true",
                        "HYBRID 1 [WHITE] true",
                        "TWOBRID 2 [BLACK] false",
                        "PHYREXIAN 1 [BLUE,GREEN] false",
                        "SNOW 1 [] false");
    }
}
