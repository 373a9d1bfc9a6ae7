package dev.spellwright.core.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.rules.Require;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextTest {
    @Test
    void foldsNamesAsPeopleTypeThem() {
        assertThat(Text.fold("\ufeff  Tasha’s\t LAUGH ")).isEqualTo("tasha's laugh");
        assertThat(Text.fold("‘Straße")).isEqualTo(Text.fold("'STRASSE"));
        assertThat(Text.fold("E\u0301LISE")).isEqualTo("élise");
    }

    @Property(seed = "1", tries = 300)
    void anInvisibleCharacterNeverChangesAName(
            @ForAll @Chars({'a', 'Z', '~', ' ', '\t', '’', 'É'}) @StringLength(max = 5) String name) {
        assertThat(Text.fold(name)).isEqualTo(Text.fold("\u200b" + name));
    }

    @Test
    void escapesWhatCouldDriveATerminalOrBreakALine() {
        assertThat(Text.oneLine("a\r\n\033\u009b\u202e\u2028\ud800b"))
                .isEqualTo("a\\u000d\\u000a\\u001b\\u009b\\u202e\\u2028\\ud800b");
    }

    @Test
    void leavesAccentsScriptsAndEmojiAlone() {
        String text = "Zoë 火 🧙\u200d♀️ a\u200cb \udb40\udc67";

        assertThat(Text.oneLine(text)).isEqualTo(text);
    }

    @Property(seed = "1", tries = 300)
    void aLineHoldsNoControlCharacter(@ForAll String text) {
        assertThat(Text.oneLine(text).chars()).noneMatch(Character::isISOControl);
    }

    @Test
    void shortensWithoutSplittingACharacter() {
        assertThat(Text.shorten("abcdef", 6)).isEqualTo("abcdef");
        assertThat(Text.shorten("abcdefg", 6)).isEqualTo("abc...");
        assertThat(Text.shorten("ab🔥efg", 6)).isEqualTo("ab...");
    }

    @Test
    void aRangeIncludesItsEndsAndNamesItsField() {
        assertThat(Require.range("will", 1, 1, 9) + Require.range("will", 9, 1, 9))
                .isEqualTo(10);
        assertThatThrownBy(() -> Require.range("will", 10, 1, 9))
                .hasMessage("will must be from 1 to 9, but was 10")
                .isInstanceOfSatisfying(
                        InvalidValueException.class, e -> assertThat(e.field()).isEqualTo("will"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "\u200b\u00a0"})
    void aNameMustShowSomething(String name) {
        assertThatThrownBy(() -> Require.name("name", name))
                .hasMessage("name must have from 1 to 200 characters, not all blank");
    }

    @Test
    void aNameMayStartWithAnythingAndRunTo200Characters() {
        assertThat(Require.name("name", "=1+1")).isEqualTo("=1+1");
        assertThat(Require.name("name", "x".repeat(200))).hasSize(200);
        assertThatThrownBy(() -> Require.name("name", "x".repeat(201))).isInstanceOf(InvalidValueException.class);
    }
}
