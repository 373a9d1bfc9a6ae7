package dev.spellwright.bluvardy.verse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VerseTest {
    private static final String KEY = "kindlelight/outofnight";

    private static String text(int... codePoints) {
        return new String(codePoints, 0, codePoints.length);
    }

    private static void readsAsClean(String typed) {
        Verse verse = Verse.of(typed);
        assertThat(verse.lineCount()).isEqualTo(2);
        Couplet couplet = verse.couplets().get(0);
        assertThat(couplet.key()).isEqualTo(KEY);
        assertThat(List.of(couplet.firstWord(), couplet.secondWord())).containsExactlyInAnyOrder("night", "light");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\n",
                "\r\n",
                "\r",
                "\f",
                "\013",
                "\205",
                "\u2028",
                "\u2029",
                " / ",
                "/ ",
                ",/",
                " // ",
                " ／ ",
                "\n\n \t\n---\n✨\n"
            })
    void b8LinesEndInAnyWay(String lineEnd) {
        readsAsClean("Out of night" + lineEnd + "kindle light");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "OUT OF NIGHT\nKINDLE LIGHT",
                "kindle light\nout of night",
                "/  Outof   night ,\n\tkin-dle light!!! /",
                "“Out of night…”\n‘kindle light’",
                "'Out of 'night'\n`kindle` **light**~",
                "Out of night 🌙\nkindle light✨🧙‍♀️ 1️⃣ ℹ️™",
                "Oút of nïght\nkindlé līght",
                "Out of ni\u0301ght\nkindle\u00A0light²",
                "Øut of—night\nkinđle--łight",
                "Ｏｕｔ ｏｆ ｎｉｇｈｔ\n𝐤𝐢𝐧𝐝𝐥𝐞 𝓵𝓲𝓰𝓱𝓽",
                "OUT OF NİGHT\nkındle lıght",
                "Out/of night\nkindle light",
                "Out of night 2\u20E3\nkindle light"
            })
    void b10TypingDoesNotMakeACoupletNew(String typed) {
        readsAsClean(typed);
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                0, 0x7F, 0x80, 0xAD, 0x34F, 0x61C, 0x115F, 0x180E, 0x200B, 0x200D, 0x202E, 0x2060, 0x3164, 0xFE0F,
                0xFEFF, 0xFFA0, 0xE0041
            })
    void b10InvisibleCharactersDoNotSplitAWord(int invisible) {
        readsAsClean("Out of ni" + text(invisible) + "ght\nkindle light" + text(invisible));
    }

    @ParameterizedTest
    @ValueSource(ints = {0x1FAE8, 0x1FAFF, 0x2B96, 0x1CCD6, 0x2800, 0xE000, 0xD800, 0x3002})
    void b10SymbolsAreIgnoredWhetherOrNotThisJvmKnowsThem(int symbol) {
        readsAsClean("Out of night" + text(symbol) + "\nkindle" + text(symbol) + "light");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "Æther œuvre Straße|Þorn ðe ħaŧ ﬁre|aetheroeuvrestrasse/thornthehatfire",
                "Level 2|level 3|level2/level3",
                "Тёмная НОЧЬ!|ΦΩΣ φως|φωσφωσ/темнаяночь",
                "कि।|कु|कि/कु"
            })
    void keysKeepLettersAndDigitsOfEveryScript(String first, String second, String key) {
        assertThat(Couplet.of(first, second).key()).isEqualTo(key);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "all is O’er|o'er", "all is o`er|o'er", "come to‑night|to-night", "wait -night|night", "'tis|tis",
                "gold, 1,000|1,000", "1,two|two", "one,2|2", "runnin'|runnin", "I|i"
            })
    void theEndWordKeepsWhatIsInsideIt(String line, String word) {
        assertThat(Couplet.of(line, "x").firstWord()).isEqualTo(word);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "Out of  night,|“Kindle—líght!”|kindle light/out of night",
                "O’er the to-night|a 'b' -c|a b c/oer the tonight",
                "by night,12|by light :D|by light+ d/by night+ 12",
                "Level 2|Тёмная НОЧЬ|level 2/темная ночь"
            })
    void aWordingIsTheKeyWithItsWordsApart(String first, String second, String wording) {
        assertThat(Couplet.of(first, second).wording()).isEqualTo(wording);
    }

    @Property(tries = 500, seed = "11")
    void everyWordingGivesBackItsKey(
            @ForAll @StringLength(max = 8) String any,
            @ForAll @CharRange(from = 0, to = 127) @StringLength(max = 8) String ascii) {
        for (Couplet couplet : Verse.of("a" + any + "\nb" + ascii).couplets()) {
            assertThat(couplet.wording().replaceAll("[ +]", "")).isEqualTo(couplet.key());
        }
    }

    @Test
    void b8LinesPairUpInOrder() {
        Verse verse = Verse.of(" Oné, \n\ntwo / three\r\nfour!\nfive");
        assertThat(verse.lineCount()).isEqualTo(5);
        assertThat(verse.couplets()).map(Couplet::toString).containsExactly("Oné, / two", "three / four!");
        assertThat(Verse.of("").lineCount()).isZero();
        assertThat(Verse.of("/a/b/").lineCount()).isEqualTo(2);
        assertThat(Verse.of("a/b\nc").lineCount()).isEqualTo(2);
        assertThat(verse.pair(1, 4)).hasToString("two / five");
        assertThat(Couplet.of("one / two", "three\nfour").key()).isEqualTo("onetwo/threefour");
    }

    @Test
    void versesAreEqualByTextAndCoupletsByKey() {
        assertThat(Verse.of("a / b"))
                .isEqualTo(Verse.of("a / b"))
                .isNotEqualTo(Verse.of("b / a"))
                .hasToString("a / b")
                .hasSameHashCodeAs("a / b");
        assertThat(Couplet.of("a", "b"))
                .isEqualTo(Couplet.of("B!", "A"))
                .isNotEqualTo(Couplet.of("a", "c"))
                .hasSameHashCodeAs("a/b");
    }

    @Test
    void textPastTheLimitIsRejectedByName() {
        assertThat(Verse.of("a".repeat(10_000)).lineCount()).isEqualTo(1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Verse.of("a".repeat(10_001)))
                .withMessage("text must have at most 10000 characters, but has 10001");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Couplet.of("a", "a".repeat(10_001)))
                .withMessageStartingWith("secondLine");
    }

    @Property(tries = 300, seed = "10")
    void theQuickReadingOfAsciiAgreesWithTheFullOne(
            @ForAll @CharRange(from = 14, to = '.') @CharRange(from = '0', to = 127) @StringLength(max = 12)
                    String tail) {
        Couplet quick = Verse.of("a" + tail + "\nb").couplets().get(0);
        Couplet full = Couplet.of("a" + tail, "b");
        assertThat(quick.key()).isEqualTo(full.key());
        assertThat(quick.firstWord()).isEqualTo(full.firstWord());
    }
}
