package dev.spellwright.planeswalker.mana;

import static dev.spellwright.planeswalker.mana.Color.BLUE;
import static dev.spellwright.planeswalker.mana.Color.GREEN;
import static dev.spellwright.planeswalker.mana.Color.RED;
import static dev.spellwright.planeswalker.mana.Written.assertInvalid;
import static dev.spellwright.planeswalker.mana.Written.mana;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ManaTest {
    private static final Mana MIXED = new Mana(1, 2, 3, 4, 5, 6);

    @Test
    void theFiveColorsGoInOrder() {
        assertThat(List.of(Color.values()).map(Color::summary))
                .containsExactly("white", "blue", "black", "red", "green");
        assertThat(List.of(Color.values()).map(MIXED::amountOf)).containsExactly(1, 2, 3, 4, 5);
    }

    @Test
    void manaIsMadeFromColors() {
        assertThat(Mana.of(RED, GREEN, RED)).isEqualTo(new Mana(0, 0, 0, 2, 1, 0));
        assertThat(Mana.of(7, BLUE)).isEqualTo(new Mana(0, 7, 0, 0, 0, 0));
        assertThat(Mana.ofColorless(3)).isEqualTo(new Mana(0, 0, 0, 0, 0, 3));
    }

    @Test
    void arithmeticGoesKindByKind() {
        assertThat(MIXED.total()).isEqualTo(21);
        assertThat(MIXED.plus(MIXED)).isEqualTo(new Mana(2, 4, 6, 8, 10, 12));
        assertThat(MIXED.minus(new Mana(2, 1, 1, 1, 9, 1))).isEqualTo(new Mana(0, 1, 2, 3, 0, 5));
        assertThat(MIXED.contains(MIXED)).isTrue();
        assertThat(MIXED.contains(mana("WW"))).isFalse();
    }

    @Test
    void nothingWraps() {
        int max = Mana.MAX;
        assertThat(Mana.of(max, RED).total()).isEqualTo(max);
        assertInvalid(() -> Mana.of(-1, RED), "red must be from 0 to 1000000000, but was -1");
        assertInvalid(
                () -> Mana.of(max, RED).plus(mana("G")), "total must be from 0 to 1000000000, but was 1000000001");
        assertInvalid(
                () -> new Mana(max, max, max, max, max, max), "total must be from 0 to 1000000000, but was 6000000000");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                              | no mana
            No Mana                         | no mana
            r                               | 1 red
            {G}{R} r                        | 2 red and 1 green
            3Green, 12 BLUE and c           | 12 blue, 3 green and 1 colorless
            CGRBUW                          | 1 white, 1 blue, 1 black, 1 red, 1 green and 1 colorless
            1000000000 colorless            | 1000000000 colorless
            """)
    void manaIsReadAsLettersOrWordsAndPrintedAsWords(String text, String printed) {
        assertThat(mana(text)).hasToString(printed).isEqualTo(mana(printed));
    }

    @Test
    void otherTextIsRefused() {
        assertThat(refused(Mana.parse("2RR"), ManaReason.UNREADABLE_MANA).message())
                .startsWith("\"2RR\" is not an amount");
        refused(Mana.parse("red"), ManaReason.UNREADABLE_MANA);
        refused(Mana.parse("99999999999999999999 red"), ManaReason.UNREADABLE_MANA);
        refused(Mana.parse("1000000000 red, G"), ManaReason.NUMBER_TOO_LARGE);
        assertThat(mana(" ".repeat(2_000_000))).isEqualTo(Mana.NONE);
        refused(Mana.parse(" ".repeat(2_000_001)), ManaReason.TEXT_TOO_LONG);
    }
}
