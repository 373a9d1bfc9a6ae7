package dev.spellwright.cli;

import static dev.spellwright.cli.Run.error;
import static dev.spellwright.cli.Run.output;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RhymeCommandTest {
    @Test
    void aWordOrALineGivesWordsThatRhymeWithIt() {
        String words = output("rhyme", "night", "--most", 7);

        assertThat(words.lines())
                .hasSize(7)
                .allSatisfy(word -> assertThat(output("rhyme", "night", word)).contains("a perfect rhyme"));
        assertThat(output("rhyme", "Out of the NIGHT!", "--most", 7)).isEqualTo(words);
        assertThat(Run.of("rhyme", "火").err()).contains("No word is known to rhyme");
    }

    @Test
    void twoLinesAreJudgedHoweverTheyAreGiven() {
        assertThat(output("rhyme", "Out of the night,", "give me some light!"))
                .isEqualTo("\"night\" and \"light\": a perfect rhyme.\n")
                .isEqualTo(output("rhyme", "Out of the night / give me some light"));
        assertThat(output("rhyme", "time", "mine")).contains("a near rhyme");
        assertThat(output("rhyme", "a cat", "a dog")).contains(": no rhyme.\nTry: ");
        assertThat(output("rhyme", "a cat", "the cat")).contains("does not rhyme with itself");
    }

    @Test
    void anythingElseSaysWhatToGive() {
        assertThat(error("rhyme", "lend", "my", "hand")).contains("with quotes round each");
        assertThat(error("rhyme", "a / b / c")).contains("not 3");
        assertThat(error("rhyme", "fire", " ")).contains("needs a word");
        assertThat(error("rhyme", "fire", "--most", 0)).contains("--most must be from 1");
    }
}
