package dev.spellwright.duel.balance;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Game;
import dev.spellwright.core.Playable;
import dev.spellwright.core.Scene;
import dev.spellwright.core.odds.WorkLimit;
import dev.spellwright.core.search.Opponent;
import dev.spellwright.core.search.Solver;
import dev.spellwright.duel.Duel;
import dev.spellwright.duel.DuelFile;
import dev.spellwright.duel.balance.Balance.Settings;
import dev.spellwright.duel.balance.Figure.Play;
import dev.spellwright.duel.balance.Findings.Casting;
import dev.spellwright.duel.balance.Findings.Ending;
import io.vavr.Tuple;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;
import java.util.function.Function;

/**
 * Shares a study's work among its variants. Those that are compared with each other form a group, which is either all
 * solved or all played by the computer.
 */
final class Bench<S extends Scene> {
    /** The work of a whole study at the usual effort. */
    private static final double WORK = 25e9;

    /** The share of it that solving one of the duels as written may take. */
    private static final double SHARE_TO_SOLVE = 0.1;

    /** A duel is not worth trying if its first two rounds alone take more than this share of that. */
    private static final double SHARE_OF_AN_OPENING = 0.025;

    /** The share for the computer's games, set by the slowest system: a Fudge move can fall in the most ways. */
    private static final double SHARE_TO_PLAY = 0.24;

    private static final long BYTES_TO_SOLVE = 200L << 20;
    private static final WorkLimit LOOKAHEAD = new WorkLimit(100_000);

    /** About what it takes to weigh or play one move, since most positions are new. */
    private static final double WORK_OF_A_MOVE = 60_000;

    /** The duels as written get this many times the games of any other variant. */
    private static final int WEIGHT_AS_WRITTEN = 4;

    private static final int FEWEST_GAMES = 14;
    private static final int MOST_GAMES = 20_000;

    private final DuelFile<S> file;
    private final Settings settings;
    private final double work;
    private final java.util.Map<Variant, Double> solved = new java.util.HashMap<>();
    private final java.util.Map<Variant, Findings> atBest = new java.util.HashMap<>();
    private final java.util.Map<Variant, Trials> byComputer = new java.util.HashMap<>();
    /** Variants that are not played, each with the one that is taken to go the same. */
    private Map<Variant, Variant> unplayed = HashMap.empty();

    private double done;

    Bench(DuelFile<S> file, Settings settings) {
        this.file = file;
        this.settings = settings;
        this.work = WORK * settings.effort();
    }

    /** Measures the duels as written in full, and the scores of each other group. */
    void measure(Seq<Variant> asWritten, Seq<Seq<Variant>> others) {
        int all = others.flatMap(group -> group).appendAll(asWritten).distinct().size();
        double each = work * Math.min(SHARE_TO_SOLVE, 0.5 / asWritten.size());
        boolean small = asWritten.forAll(variant -> opensSimply(variant, each))
                && asWritten.forAll(variant -> solve(variant, each, true, all));
        Seq<Variant> unsolved = others.filter(group ->
                        !(small && group.forAll(variant -> solve(variant, Math.min(each, work / 2 / all), false, all))))
                .flatMap(group -> group)
                .prependAll(small ? List.empty() : asWritten)
                .distinct();
        if (!unsolved.isEmpty()) {
            play(unsolved, asWritten, work * (small ? SHARE_TO_PLAY / 2 : SHARE_TO_PLAY));
        }
        report(1);
    }

    /** How each of the duels as written plays out. */
    Function<Variant, Findings> findings(Seq<Variant> asWritten) {
        java.util.Map<Variant, ? extends Findings> found = isSolved(asWritten) ? atBest : byComputer;
        return variant -> requireNonNull(found.get(variant));
    }

    /** The first side's score in each variant of a group. */
    Function<Variant, Sample> scores(Seq<Variant> group) {
        return isSolved(group)
                ? variant -> Sample.exact(requireNonNull(solved.get(variant)))
                : variant -> unplayed.get(variant)
                        .map(same -> played(same).mean(Ending::score).reused())
                        .getOrElse(() -> played(variant).mean(Ending::score));
    }

    private boolean isSolved(Seq<Variant> group) {
        return group.forAll(solved::containsKey);
    }

    private boolean opensSimply(Variant variant, double limit) {
        Variant opening = new Variant(variant.casters(), variant.duel().withRounds(2));
        return variant.duel().rounds() <= 2
                || solver(Duel.<S>playable(), limit * SHARE_OF_AN_OPENING)
                        .solve(opening.start(file))
                        .isRight();
    }

    private <P, M> Solver<P, M> solver(Playable<P, M> rules, double limit) {
        return Solver.of(rules)
                .withLimits(new WorkLimit(1 + (long) limit), BYTES_TO_SOLVE)
                .withProgress(positions -> report(done));
    }

    private boolean solve(Variant variant, double limit, boolean inFull, int variants) {
        if (solved.containsKey(variant)) {
            return true;
        }
        Game<S> start = variant.start(file);
        var rules = Duel.<S>playable();
        var solution = solver(rules, limit).solve(start);
        report(done);
        for (var best : solution) {
            solved.put(variant, best.score());
            if (inFull) {
                Player<S> player = new Player<>(start, Play.BEST, rules, best::rank);
                // Following a move every way takes longer than usual, and a solved one is weighed more quickly.
                double moves = limit / WORK_OF_A_MOVE;
                atBest.put(
                        variant,
                        Branches.of(player, (long) moves / 2, () -> report(done))
                                .getOrElse(() -> sampled(player, 4 * moves)));
            }
            done += 1.0 / (variants + 1);
        }
        return solution.isRight();
    }

    private Trials sampled(Player<S> player, double moves) {
        Trials few = more(Trials.none(Play.BEST), player, FEWEST_GAMES, 0);
        return more(few, player, games(moves / few.movesInAGame()), 0);
    }

    /**
     * The duels as written go first. Their fewest games show how long a game is and which spells come into play, and so
     * how many games the work will pay for. Without a spell that never does, a duel is taken to go the same.
     */
    private void play(Seq<Variant> variants, Seq<Variant> asWritten, double budget) {
        Seq<Variant> leading = variants.filter(asWritten.toSet()::contains);
        double share = (1 - done) / (variants.size() + 1);
        Seq<Variant> pilots = leading.isEmpty() ? variants.take(1) : leading;
        int weight = leading.isEmpty() ? 1 : WEIGHT_AS_WRITTEN;
        pilots.forEach(variant -> play(variant, weight * FEWEST_GAMES, share));

        int weights =
                weight * pilots.size() + rest(variants, pilots, idle(leading)).size();
        double moves =
                pilots.foldLeft(0.0, (sum, variant) -> sum + played(variant).movesInAGame()) / pilots.size();
        int games = games(budget / WORK_OF_A_MOVE / moves / weights);
        double more = (1 - done) / weights * weight * (games - FEWEST_GAMES) / games;
        pilots.forEach(variant -> play(variant, weight * games, more));

        unplayed = idle(leading);
        Seq<Variant> rest = rest(variants, pilots, unplayed);
        double each = (1 - done) / (rest.size() + 1);
        rest.forEach(variant -> play(variant, games, each));
    }

    /** The variants that lack a spell which has not come into play, each with the duel that has it. */
    private Map<Variant, Variant> idle(Seq<Variant> asWritten) {
        Set<Casting> inPlay =
                asWritten.flatMap(variant -> played(variant).inPlay()).toSet();
        return asWritten
                .flatMap(variant -> variant.castings()
                        .filter(casting -> !inPlay.contains(casting))
                        .map(casting -> Tuple.of(variant.without(casting), variant)))
                .toMap(pair -> pair);
    }

    private Seq<Variant> rest(Seq<Variant> variants, Seq<Variant> pilots, Map<Variant, Variant> idle) {
        Set<Variant> others = idle.keySet().addAll(pilots);
        return variants.filter(variant -> !others.contains(variant));
    }

    private void play(Variant variant, int games, double share) {
        var rules = Duel.<S>playable();
        Player<S> computer = new Player<>(
                variant.start(file), Play.COMPUTER, rules, Opponent.of(rules).withBudget(LOOKAHEAD)::rank);
        byComputer.put(variant, more(played(variant), computer, games, share));
    }

    private Trials played(Variant variant) {
        return byComputer.getOrDefault(variant, Trials.none(Play.COMPUTER));
    }

    private static int games(double affordable) {
        return (int) Math.max(FEWEST_GAMES, Math.min(affordable, MOST_GAMES));
    }

    private Trials more(Trials before, Player<S> player, int games, double share) {
        double added = Math.max(1, games - before.games().size());
        // Dividing first keeps rounding from taking the last game's report past the whole share.
        Trials trials = before.upTo(games, player, settings, played -> report(done + share * (played / added)));
        if (trials.games().size() < games) {
            throw BalanceReason.CANCELLED.refuse().toException();
        }
        done += share;
        return trials;
    }

    private void report(double share) {
        if (settings.cancelled().getAsBoolean() || Thread.currentThread().isInterrupted()) {
            throw BalanceReason.CANCELLED.refuse().toException();
        }
        settings.progress().accept(Math.min(share, 1));
    }
}
