package dev.spellwright.benchmarks;

import dev.spellwright.bluvardy.verse.RhymeJudge;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.duel.DuelFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One measurement that needs a fresh JVM. */
public final class Probe {
    private static final int ACTIONS = 10_000_000;

    /** Keeps what is being weighed from the collector. */
    private static final List<Object> HELD = new ArrayList<>();

    private Probe() {}

    public static void main(String[] args) {
        switch (args[0]) {
            case "cast" -> {
                Table table = Table.of(args[1]);
                System.out.println(
                        table.game().cast(table.casts().head()).get().result().outcome());
            }
            case "perfect" ->
                System.out.println(
                        new Sparring<>(MeasuredDuels.reference()).againstPerfectPlay(Integer.parseInt(args[1])));
            case "uct" -> {
                DuelFile<?> file = DuelFile.load(Path.of(args[1])).get();
                System.out.println(
                        new Sparring<>(file.start(Dice.seeded(1)).get()).againstUct(Integer.parseInt(args[2])));
            }
            case "rhymes" -> rhymes();
            case "marathon" -> marathon(args[1]);
            default -> {}
        }
    }

    private static void rhymes() {
        // First by spelling, so that what follows is the table alone.
        HELD.add(RhymeJudge.bySpelling().judge("by night", "a light"));
        long before = heap();
        long start = System.nanoTime();
        HELD.add(RhymeJudge.bySound().judge("by night", "a kite"));
        long millis = (System.nanoTime() - start) / 1_000_000;
        System.out.println("loads in " + millis + " ms, holds " + (heap() - before) / 1000 + " KB");
    }

    private static void marathon(String system) {
        Marathon<?> marathon = Marathon.of(system);
        HELD.add(marathon);
        marathon.play(ACTIONS / 100);
        long early = heap();
        marathon.play(ACTIONS - ACTIONS / 100);
        System.out.println(early / 1000 + " KB after the first hundredth, " + heap() / 1000 + " KB at the end");
    }

    private static long heap() {
        System.gc();
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
