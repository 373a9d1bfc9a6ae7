package dev.spellwright.narration;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Preview;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Dice;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;

/** The chance of each outcome of an action. */
final class Chances {
    private static final int TRIALS = 2000;
    private static final int FEWEST_TRIALS = 100;
    private static final int ROLLS = 50_000;

    private Chances() {}

    static String exact(Preview preview) {
        return preview.outcomes()
                .values()
                .map(outcome ->
                        outcome.summary() + " " + preview.chanceOf(outcome).toPercent())
                .mkString(", ");
    }

    /** On dice of its own, so that it gives nothing away and is the same in every run. */
    static <S extends Scene> String estimated(Game<S> game, Action<S, ?> action) {
        SortedMap<Outcome, Integer> counts = TreeMap.empty();
        int trials = 0;
        for (int rolls = 0; trials < TRIALS && rolls < ROLLS; trials++) {
            var step = game.withDice(Dice.seeded(0).fork(trials)).play(action).get();
            counts = counts.put(step.result().outcome(), 1, Integer::sum);
            rolls += step.rolls().size();
        }
        double all = trials;
        return trials < FEWEST_TRIALS
                ? "not worked out: the dice can fall in too many ways"
                : counts.map(count -> count._1.summary() + " about " + Math.round(100 * count._2 / all) + "%")
                                .mkString(", ")
                        + " (from " + trials + " trials, since exact odds would take long)";
    }
}
