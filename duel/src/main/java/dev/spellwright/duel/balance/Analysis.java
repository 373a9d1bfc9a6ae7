package dev.spellwright.duel.balance;

import dev.spellwright.core.Side;
import dev.spellwright.duel.DuelFile;
import dev.spellwright.duel.DuelSpell;
import dev.spellwright.duel.balance.Balance.Settings;
import dev.spellwright.duel.balance.BalanceReport.Curve;
import dev.spellwright.duel.balance.BalanceReport.Ends;
import dev.spellwright.duel.balance.BalanceReport.Length;
import dev.spellwright.duel.balance.BalanceReport.Matchup;
import dev.spellwright.duel.balance.BalanceReport.Point;
import dev.spellwright.duel.balance.BalanceReport.SpellValue;
import dev.spellwright.duel.balance.Findings.Casting;
import dev.spellwright.duel.balance.Findings.Ending;
import io.vavr.collection.Iterator;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.Predicate;

/** Which variants of a duel each figure of a report compares. */
final class Analysis {
    private static final int MAX_VARIANTS = 20_000;
    private static final int MOST_BARS = 30;
    private static final double TOO_RARE_TO_SHOW = 0.0005;

    private final DuelFile<?> file;
    private final Option<Sweep> sweep;
    private final long seed;
    private final Bench<?> bench;

    /** The duels in which spells and sweeps are weighed: the file's own, or each pair of a roster. */
    private final Seq<DuelFile<?>> fights;

    /** Those, and in a duel of teams each pair of rivals alone. */
    private final Seq<DuelFile<?>> matchups;

    Analysis(DuelFile<?> file, Option<Sweep> sweep, Settings settings) {
        this.file = file;
        this.sweep = sweep;
        this.seed = settings.seed();
        this.bench = new Bench<>(file, settings);
        Seq<DuelFile<?>> pairs = file.duel()
                .duelists()
                .toSeq()
                .combinations(2)
                .filter(two ->
                        file.isRoster() || two.head().side() != two.last().side())
                .map(two -> file.pair(two.head().name(), two.last().name()).get());
        this.fights = file.isRoster() ? pairs : List.of(file);
        this.matchups = file.isRoster() || pairs.size() == 1 ? fights : pairs.prepend(file);
    }

    BalanceReport report() {
        long spells = fights.flatMap(fight -> fight.scene().casters())
                .foldLeft(0L, (sum, caster) -> sum + caster.spells().size());
        if (2 * (spells + matchups.size()) > MAX_VARIANTS) {
            throw BalanceReason.TOO_MANY_VARIANTS.refuse(MAX_VARIANTS).toException();
        }
        Seq<Casting> castings = Variant.of(file).castings();
        Option<Dial> dial = sweep.map(asked -> Dial.of(asked, Variant.of(file)));

        Seq<Variant> asWritten = matchups.flatMap(fight -> Variant.of(fight).bothOrders());
        Seq<Variant> ofSpells =
                fights.flatMap(fight -> Variant.of(fight).bothOrders()).appendAll(castings.flatMap(this::without));
        // The largest comes first, since it is the likeliest to show that solving is too much work.
        Seq<Variant> ofSweep =
                dial.toList().flatMap(turned -> sweep.get().values().reverse().flatMap(value -> at(turned, value)));
        bench.measure(asWritten, List.of(ofSpells, ofSweep));

        Function<Variant, Findings> findings = bench.findings(asWritten);
        Function<Variant, Sample> scores = bench.scores(asWritten);
        Function<Variant, Sample> spellScores = bench.scores(ofSpells);
        return new BalanceReport(
                file.system().name(),
                seed,
                matchups.map(fight -> matchup(fight, findings, scores)),
                castings.map(casting -> valueOf(casting, findings, spellScores)),
                dial.map(turned -> curve(turned, bench.scores(ofSweep))));
    }

    private Seq<Variant> duelsOf(String duelist) {
        return fights.filter(fight -> fight.duel().duelists().contains(duelist))
                .flatMap(fight -> Variant.of(fight).bothOrders());
    }

    private Seq<Variant> without(Casting casting) {
        return duelsOf(casting.duelist()).map(variant -> variant.without(casting));
    }

    private Seq<Variant> at(Dial dial, int value) {
        return duelsOf(dial.duelist()).map(variant -> dial.at(value, variant, file));
    }

    private static Sample scoreOf(String duelist, Seq<Variant> variants, Function<Variant, Sample> scores) {
        return Sample.average(variants.map(variant -> variant.sideOf(duelist) == Side.FIRST
                ? scores.apply(variant)
                : scores.apply(variant).complement()));
    }

    private static Matchup matchup(
            DuelFile<?> fight, Function<Variant, Findings> findings, Function<Variant, Sample> scores) {
        Seq<Variant> orders = Variant.of(fight).bothOrders();
        Seq<Findings> found = orders.map(findings);
        Function<Seq<Variant>, Ends> ends = some -> new Ends(
                chance(some.map(findings), ending -> ending.score() > 0.5),
                chance(some.map(findings), ending -> ending.score() == 0.5),
                chance(some.map(findings), ending -> ending.score() < 0.5),
                Sample.average(some.map(scores)).share());
        return new Matchup(
                fight.nameOf(Side.FIRST),
                fight.nameOf(Side.SECOND),
                ends.apply(orders),
                ends.apply(orders.take(1)),
                ends.apply(orders.drop(1)),
                scores.apply(orders.head()).minus(scores.apply(orders.last())).within(-1, 1),
                Sample.average(found.map(each -> each.mean(Ending::rounds)))
                        .within(1, fight.duel().rounds()),
                lengths(found, fight.duel().rounds()));
    }

    private static Figure chance(Seq<Findings> found, Predicate<Ending> test) {
        return Sample.average(found.map(each -> each.chanceThat(test))).share();
    }

    private static Seq<Length> lengths(Seq<Findings> found, int limit) {
        int last = Iterator.rangeClosed(1, limit)
                .find(round -> chance(found, ending -> ending.rounds() > round).value() < TOO_RARE_TO_SHOW)
                .getOrElse(limit);
        int width = (last - 1) / MOST_BARS + 1;
        return List.rangeClosedBy(1, last, width).map(from -> {
            int to = Math.min(from + width - 1, limit);
            return new Length(from, to, chance(found, ending -> ending.rounds() >= from && ending.rounds() <= to));
        });
    }

    private SpellValue valueOf(
            Casting casting, Function<Variant, Findings> findings, Function<Variant, Sample> scores) {
        String duelist = casting.duelist();
        Seq<Variant> with = duelsOf(duelist);
        return new SpellValue(
                duelist,
                casting.spell(),
                file.duel().spells().find(casting.spell()).toList().flatMap(DuelSpell::effects),
                Sample.average(with.map(variant -> findings.apply(variant).count(casting)))
                        .within(0, Double.MAX_VALUE),
                scoreOf(duelist, with, scores)
                        .minus(scoreOf(duelist, without(casting), scores))
                        .within(-1, 1));
    }

    private Curve curve(Dial dial, Function<Variant, Sample> scores) {
        return new Curve(
                dial.name(),
                dial.number(),
                dial.duelist(),
                sweep.get()
                        .values()
                        .map(value -> new Point(
                                value,
                                scoreOf(dial.duelist(), at(dial, value), scores).share())));
    }
}
