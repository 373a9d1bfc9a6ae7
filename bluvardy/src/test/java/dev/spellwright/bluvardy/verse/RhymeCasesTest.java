package dev.spellwright.bluvardy.verse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.cases.CaseTable;
import io.vavr.collection.Seq;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("cases")
class RhymeCasesTest {
    @Test
    void rhymePairs() {
        assertThat(accuracy("rhyme-pairs", "rhyme")).isGreaterThanOrEqualTo(95.5);
    }

    @Test
    void rhymeModern() {
        assertThat(accuracy("rhyme-modern", "modern")).isGreaterThanOrEqualTo(96.0);
    }

    /** Prints the table's scores in percent, and returns the first. */
    private static double accuracy(String table, String label) {
        Seq<CaseTable.Row> rows = CaseTable.load(table).rows();
        int rhymes = rows.count(row -> row.yes("rhymes"));
        Seq<CaseTable.Row> wrong = rows.filter(row -> row.yes("rhymes")
                != RhymeJudge.bySound()
                        .judge(row.text("line1"), row.text("line2"))
                        .rhymes());
        int falseRejects = wrong.count(row -> row.yes("rhymes"));
        double accuracy = 100.0 * (rows.size() - wrong.size()) / rows.size();
        System.out.printf(
                Locale.ROOT,
                "%s accuracy=%.1f falseReject=%.1f falseAccept=%.1f%n",
                label,
                accuracy,
                100.0 * falseRejects / rhymes,
                100.0 * (wrong.size() - falseRejects) / (rows.size() - rhymes));
        return accuracy;
    }
}
