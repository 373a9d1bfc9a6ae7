package dev.spellwright.benchmarks;

import dev.spellwright.bluvardy.verse.RhymeJudge;
import io.vavr.collection.Vector;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Reading and judging a couplet. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class Rhyming {
    @Param("known")
    String input;

    private String[][] couplets;
    private int next;

    @Setup
    public void set() {
        couplets = Vector.tabulate(64, Table::verse)
                .map(verse -> input.equals("known") ? verse : verse.replaceAll("\\b(\\w+,?)(\n|$)", "zq$1$2"))
                .map(verse -> verse.split("\n", -1))
                .toJavaArray(String[][]::new);
    }

    @Benchmark
    public Object suggest() {
        return RhymeJudge.bySound().rhymesFor(couplets[next++ & (couplets.length - 1)][0], 10);
    }

    @Benchmark
    public Object judge() {
        String[] lines = couplets[next++ & (couplets.length - 1)];
        return RhymeJudge.bySound().judge(lines[0], lines[1]);
    }
}
