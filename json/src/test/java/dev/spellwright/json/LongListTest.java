package dev.spellwright.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Refusal;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A long list is parsed twice, and must read as a short one does. */
class LongListTest {
    private record Row(Seq<Integer> cells) {}

    private static final Shape<Seq<Row>> ROWS =
            Shape.of(Row::new, Shape.INT.list().key("cells", Row::cells)).list();

    private static Either<Refusal, Seq<Row>> read(String json) {
        return JsonFormat.fudge().read(Document.json(json), ROWS);
    }

    private static String row(Seq<?> cells, String gap) {
        return cells.mkString("{\"cells\"" + gap + ":" + gap + "[", ",", "]}");
    }

    @Property(tries = 60, seed = "3")
    void oneInsideAnotherReadsWholeWhereverItStarts(
            @ForAll @IntRange(max = 9_000) int padding,
            @ForAll @IntRange(min = 1_020, max = 1_030) int length,
            @ForAll @IntRange(max = 3) int style) {
        String gap = List.of("", " ", "\r\n", "/* é𝐟 [ */").get(style);
        Seq<Row> rows = List.tabulate(length, i -> new Row(List.range(i, i + (i % 256 == 0 ? length : 1))));

        assertThat(read(" ".repeat(padding)
                                + rows.map(row -> row(row.cells, gap)).mkString("[", "," + gap, "]"))
                        .get())
                .isEqualTo(rows);
    }

    @ParameterizedTest
    @CsvSource({
        "'\"x\"', wrong-value",
        "'\"\\q\"', malformed-document",
        "'1 2', malformed-document",
        "'[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[1]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]', document-too-deep"
    })
    void aFaultFarDownIsToldAsOneAtTheTopIs(String fault, String code) {
        for (int before : new int[] {1, 2_000}) {
            String last = row(List.fill(before, "1\n").append(fault), "\n");
            Refusal refusal = read(List.fill(before, row(List.of(1), ""))
                            .append(last)
                            .mkString("\n[", ",\n", "]"))
                    .getLeft();

            assertThat(refusal.code()).isEqualTo(code);
            assertThat(refusal.details().get("line").get()).isEqualTo(String.valueOf(2 * before + 4));
        }
    }
}
