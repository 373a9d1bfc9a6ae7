package dev.spellwright.bluvardy.verse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellwright.core.InvalidValueException;
import io.vavr.collection.Seq;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class RhymesForTest {
    private static final RhymeJudge EAR = RhymeJudge.bySound();

    private static Seq<String> all(String wordOrLine) {
        return EAR.rhymesFor(wordOrLine, Integer.MAX_VALUE);
    }

    @Test
    void theBestAndPlainestComeFirst() {
        // Common, rare, the word again behind another syllable, and near.
        assertThat(all("night")).containsSubsequence("light", "blight", "midnight", "lights");
        assertThat(EAR.rhymesFor("wizard", 3)).containsExactly("lizard", "gizzard", "blizzard");
    }

    @Test
    void aWordWithNoPerfectRhymeGetsNearOnes() {
        assertThat(EAR.rhymesFor("orange", 5)).contains("porridge");
        assertThat(EAR.rhymesFor("silver", 5)).contains("river");
    }

    @Test
    void aLineIsReadAsTheJudgeReadsIt() {
        assertThat(all("Out of the NÍGHT! :D")).isEqualTo(all("night"));
        assertThat(EAR.rhymesFor("and now you know it", 1)).containsExactly("poet");
        assertThat(EAR.rhymesFor("I summon Zorth", 3)).contains("north");
        assertThat(all("I count to 7")).contains("heaven").doesNotContain("seven");
    }

    @Test
    void theWordItselfIsNotOffered() {
        assertThat(all("stone")).contains("bones").doesNotContain("stone", "stones");
        assertThat(all("to-night")).doesNotContain("tonight");
    }

    @Test
    void namesAbbreviationsAndOffensiveWordsAreNotOffered() {
        assertThat(all("night")).doesNotContain("dwight");
        assertThat(all("free")).doesNotContain("tv", "abc", "marie");
        assertThat(all("witch").appendAll(all("witches"))).contains("ditch").doesNotContain("bitch", "bitches");
        assertThat(all("door").appendAll(all("hut")).appendAll(all("guarded")))
                .doesNotContain("whore", "slut", "retarded");
        assertThat(all("level")).contains("devil");
    }

    @Test
    void thereAreNoneWithoutAnEnglishWordOrADictionary() {
        assertThat(all("")).isEmpty();
        assertThat(all("?!")).isEmpty();
        assertThat(all("ночь")).isEmpty();
        assertThat(EAR.rhymesFor("night", 0)).isEmpty();
        assertThat(RhymeJudge.bySpelling().rhymesFor("night", 5)).isEmpty();
    }

    @Test
    void badArgumentsAreNamed() {
        assertThatThrownBy(() -> EAR.rhymesFor("night", -1))
                .isInstanceOf(InvalidValueException.class)
                .hasMessageStartingWith("most");
        assertThatThrownBy(() -> all("a".repeat(Verse.MAX_LENGTH + 1)))
                .isInstanceOf(InvalidValueException.class)
                .hasMessageStartingWith("wordOrLine");
    }

    @Provide
    Arbitrary<String> lines() {
        return Combinators.combine(
                        Arbitraries.of("", "b", "st", "z", "gr", "l", "m", "unf"),
                        Arbitraries.of("a", "e", "i", "o", "u", "ee", "ou", "y"),
                        Arbitraries.of("", "t", "ne", "r", "ck", "tter", "mory", "shes", "nd", "ll", "sé"),
                        Arbitraries.of("", "", " it", " her", "-me", "!", ", 15", " <3", " 7"))
                .as((onset, vowel, ending, rest) -> onset + vowel + ending + rest);
    }

    @Property(tries = 200, seed = "17")
    void theJudgeAcceptsAllThatItOffers(@ForAll("lines") String line) {
        Seq<String> offered = EAR.rhymesFor(line, 40);
        assertThat(offered)
                .hasSizeLessThanOrEqualTo(40)
                .doesNotHaveDuplicates()
                .allMatch(word -> EAR.judge(line, word).rhymes());
        assertThat(EAR.rhymesFor(line, 5)).isEqualTo(offered.take(5));
    }
}
