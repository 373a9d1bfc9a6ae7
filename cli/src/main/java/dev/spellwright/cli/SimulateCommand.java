package dev.spellwright.cli;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Reason;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.simulation.Estimate;
import dev.spellwright.core.simulation.Simulation;
import dev.spellwright.core.simulation.Tally;
import dev.spellwright.json.JsonFormats;
import dev.spellwright.json.Scenario;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.LongConsumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "simulate",
        description = "Plays a scenario many times, and tells how often each step ends each way, with 95%% intervals.",
        footer = {
            "  spellwright simulate examples/scenarios/fudge.yaml --runs 100000",
            "  spellwright simulate duel.yaml --seed 7 --format csv"
        })
final class SimulateCommand extends ScenarioCommand {
    private static final long MAX_RUNS = 1_000_000_000_000L;
    /** Whole runs can end in very many ways, so they are reduced to single steps after about this many steps. */
    private static final long STEPS_AT_A_TIME = 2_000_000;

    enum Format {
        TEXT,
        CSV
    }

    @Option(names = "--runs", paramLabel = "N", description = "How many times to play it; 10000 unless given.")
    long runs = 10_000;

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or csv.")
    Format format = Format.TEXT;

    @Override
    <S extends Scene> void run(Scenario<S> scenario, JsonFormats formats) {
        require(runs >= 1 && runs <= MAX_RUNS, "--runs must be from 1 to " + MAX_RUNS + ".");
        long seed = givenSeed()
                .orElse(scenario.dice().filter(Dice.Seeded.class::isInstance).map(dice -> ((Dice.Seeded) dice).state()))
                .getOrElse(() -> pickSeed(format == Format.CSV ? this::note : this::print));
        if (scenario.dice().exists(Dice.Scripted.class::isInstance)) {
            note(file + ": its faces are ignored, since every run rolls its own dice.");
        }
        // Whatever is wrong however the dice fall shows in any one run.
        play(scenario, scenario.start(Dice.seeded(seed)), (before, action, played) -> {});
        Seq<Tally<String>> steps =
                withProgress("Simulating", runs, done -> {}, progress -> tally(scenario, seed, progress));
        report(scenario.actions().map(Action::summary), steps);
    }

    private <S extends Scene> Seq<Tally<String>> tally(Scenario<S> scenario, long seed, LongConsumer progress) {
        Simulation<List<Object>> simulation = Simulation.of(dice -> Either.right(endings(scenario, dice)));
        Seq<Tally<String>> steps = Vector.fill(scenario.actions().size(), Tally.of(Map.of()));
        long batch = 1 + STEPS_AT_A_TIME / (1 + steps.size());
        for (long next = 0; next < runs; next += batch) {
            long from = next;
            var whole = orExit(simulation
                    .withProgress(done -> progress.accept(from + done))
                    .runRange(seed, from, Math.min(runs, from + batch)));
            steps = steps.zipWithIndex(
                    (soFar, step) -> soFar.plus(whole.map(run -> run.get(step)).map(SimulateCommand::wordsFor)));
        }
        return steps;
    }

    /** Each step's outcome, or the reason that it was refused. */
    private <S extends Scene> List<Object> endings(Scenario<S> scenario, Dice dice) {
        List<Object> endings = new ArrayList<>();
        Game<S> game = scenario.start(dice);
        for (Action<S, ?> action : scenario.actions()) {
            var step = game.play(action);
            if (step.isRight()) {
                endings.add(step.get().result().outcome());
                game = step.get().game();
            } else if (Mistakes.isPlain(step.getLeft())) {
                throw stop(scenario, endings.size(), step.getLeft());
            } else {
                endings.add(step.getLeft().reason());
            }
        }
        return endings;
    }

    private static String wordsFor(Object ending) {
        return ending instanceof Outcome outcome ? outcome.summary() : "refused: " + ((Reason) ending).code();
    }

    private void report(Seq<String> actions, Seq<Tally<String>> steps) {
        boolean csv = format == Format.CSV;
        if (csv) {
            printRow("step", "action", "ending", "runs", "share", "low", "high");
        } else {
            print("Share of " + runs + " runs, with 95% intervals");
        }
        actions.zip(steps).forEachWithIndex((step, index) -> {
            if (!csv) {
                print((index + 1) + ". " + step._1);
            }
            for (String ending : step._2.values().sortBy(each -> -step._2.countOf(each))) {
                Estimate share = step._2.chanceOf(ending);
                if (csv) {
                    printRow(
                            index + 1,
                            step._1,
                            ending,
                            step._2.countOf(ending),
                            share.value(),
                            share.low(),
                            share.high());
                } else {
                    print(String.format(Locale.ROOT, "    %-32s %s", ending, share.toPercent()));
                }
            }
        });
    }
}
