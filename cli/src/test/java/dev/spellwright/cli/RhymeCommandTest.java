package dev.spellwright.cli;

import static dev.spellwright.cli.Run.error;
import static dev.spellwright.cli.Run.output;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RhymeCommandTest {
    @Test
    void twoLinesAreJudgedHoweverTheyAreGiven() {
        assertThat(output("rhyme", "Out of the night,", "give me some light!"))
                .isEqualTo("\"night\" and \"light\": a perfect rhyme.\n")
                .isEqualTo(output("rhyme", "Out of the night / give me some light"));
        assertThat(output("rhyme", "time", "mine")).contains("a near rhyme");
        assertThat(output("rhyme", "a cat", "a dog")).contains(": no rhyme.");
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
