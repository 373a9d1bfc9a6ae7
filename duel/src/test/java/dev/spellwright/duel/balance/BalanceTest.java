package dev.spellwright.duel.balance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spellwright.core.Game;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Scene;
import dev.spellwright.core.search.Solver;
import dev.spellwright.duel.Duel;
import dev.spellwright.duel.DuelFile;
import dev.spellwright.json.Document;
import io.vavr.Tuple;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BalanceTest {
    private static final String SPELLS = """
            system: Bluvardy
            rounds: %d
            spells:
              - { name: Fizzle, level: 1 }
              - { name: Bolt, level: 1, effects: damage 1d6 }
              - { name: Venom, level: 1, effects: damage 1d4 for 3; ward 1d4 }
              - { name: Doom, level: 1, effects: damage 40 }
              - { name: "=<b>&\\e", level: 1, effects: damage 1 }
            casters:
            """;

    /** Each casts three times in four. */
    private static String caster(String name, int hitPoints, String spells) {
        return "  - { name: %s, hitPoints: %d, casterClass: cleric, wisdom: 16, mana: 20, spells: [%s] }\n"
                .formatted(name, hitPoints, spells);
    }

    private static DuelFile<?> file(int rounds, String... casters) {
        return DuelFile.read(Document.yaml(SPELLS.formatted(rounds) + String.join("", casters)), name -> {
                    throw new AssertionError(name);
                })
                .getOrElseThrow(Refusal::toException);
    }

    private static DuelFile<?> shootOut() {
        return file(2, caster("Ann", 1, "Bolt"), caster("Bo", 1, "Bolt"));
    }

    private static DuelFile<?> planted(int hitPoints, int rounds, String spell) {
        return file(rounds, caster("Ann", hitPoints, "Fizzle, Doom, " + spell), caster("Bo", hitPoints, spell));
    }

    private static BalanceReport run(Balance balance) {
        return balance.run().getOrElseThrow(Refusal::toException);
    }

    private static void assertExactly(Figure figure, double value) {
        assertThat(figure.isExact()).isTrue();
        assertThat(List.of(figure.low(), figure.value(), figure.high()))
                .allSatisfy(each -> assertThat(each).isCloseTo(value, within(1e-9)));
    }

    @Test
    void aSmallDuelAgreesWithWorkingByHand() {
        // The first hit wins, and a round passes with none one time in 16.
        BalanceReport report = run(Balance.of(shootOut()));
        var matchup = report.matchups().single();
        double first = 0.75 * 17 / 16;
        assertExactly(matchup.goingFirst().wins(), first);
        assertExactly(matchup.goingSecond().wins(), first / 4);
        assertExactly(matchup.overall().draws(), 1.0 / 256);
        assertExactly(matchup.firstMove(), first * 3 / 4);
        assertExactly(matchup.rounds(), 17.0 / 16);
        assertExactly(matchup.lengths().last().chance(), 1.0 / 16);
        for (var spell : report.spells()) {
            assertExactly(spell.casts(), (1 + 0.25) / 2 * 17 / 16);
            assertExactly(spell.loss(), 0.5 - 0.5 / 16);
        }
    }

    @ParameterizedTest
    @CsvSource({"8, 4, Bolt, BEST", "30, 12, 'Bolt, Venom', COMPUTER"})
    void aUselessAndAnOverwhelmingSpellAreFound(int hitPoints, int rounds, String spells, Figure.Play play) {
        BalanceReport report =
                run(Balance.of(planted(hitPoints, rounds, spells)).withEffort(play == Figure.Play.BEST ? 1 : 0.25));
        assertThat(report.spells()
                        .take(2)
                        .map(spell -> Tuple.of(
                                spell.spell(), spell.verdict(), spell.loss().play())))
                .containsExactly(
                        Tuple.of("Fizzle", BalanceReport.Verdict.USELESS, play),
                        Tuple.of("Doom", BalanceReport.Verdict.DOMINANT, play));
    }

    @Test
    void aSeedGivesTheSameReportOnAnyNumberOfThreadsAndProgressOnlyRises() {
        Balance balance =
                Balance.of(planted(30, 12, "Bolt, Venom")).withEffort(0.01).withSeed(5);
        var shares = new ArrayList<Double>();
        BalanceReport report = run(balance.withThreads(3).withProgress(shares::add));
        assertThat(run(balance.withThreads(1))).isEqualTo(report);
        assertThat(run(balance.withSeed(6)).matchups()).isNotEqualTo(report.matchups());
        assertThat(shares).isSorted().endsWith(1.0);
        assertThat(report.spells())
                .allSatisfy(spell -> assertThat(spell.casts().high())
                        .isGreaterThan(spell.casts().low()));
    }

    @Test
    void onlyASpellThatComesIntoPlayCostsGamesOfItsOwn() {
        var spells =
                run(Balance.of(planted(30, 12, "Bolt, Venom")).withEffort(0.01)).spells();
        var fizzle = spells.head();
        var doom = spells.get(1);

        assertThat(fizzle.casts().value()).isZero();
        assertThat(fizzle.loss().value()).isZero();
        assertThat(fizzle.loss().high()).isPositive().isLessThan(0.1);
        assertThat(doom.loss().low()).isPositive();
        assertThat(fizzle.loss().games()).isEqualTo(fizzle.casts().games());
    }

    @Test
    void playedGamesCoverTheExactFigures() {
        assertCovered(planted(8, 4, "Bolt"));
    }

    private static <S extends Scene> void assertCovered(DuelFile<S> file) {
        Game<S> start = Variant.of(file).start(file);
        var rules = Duel.<S>playable();
        var best = Solver.of(rules).solve(start).get();
        Player<S> player = new Player<>(start, Figure.Play.BEST, rules, best::rank);
        Findings exact = Branches.of(player, 100_000, () -> {}).get();
        var settings = new Balance.Settings(1, 1, Option.some(1), share -> {}, () -> false);
        Findings played = Trials.none(Figure.Play.BEST).upTo(2_000, player, settings, games -> {});

        assertExactly(exact.mean(Findings.Ending::score).share(), best.score());
        for (Function<Findings, Sample> figure : List.<Function<Findings, Sample>>of(
                found -> found.mean(Findings.Ending::score),
                found -> found.mean(Findings.Ending::rounds),
                found -> found.count(new Findings.Casting("Ann", "Doom")))) {
            Figure estimate = figure.apply(played).within(0, 9);
            assertThat(figure.apply(exact).within(0, 9).value()).isBetween(estimate.low(), estimate.high());
        }
    }

    @Test
    void cancellingRefuses() {
        double[] done = {0};
        Balance balance = Balance.of(planted(30, 12, "Bolt, Venom")).withEffort(0.01);
        assertThat(balance.withProgress(share -> done[0] = share)
                        .withCancellation(() -> done[0] > 0.1)
                        .run()
                        .getLeft()
                        .code())
                .isEqualTo("cancelled");
        assertThat(done[0]).isLessThan(0.5);
    }

    @Test
    void aRosterHasEveryPairAndTeamsEveryPairOfRivals() {
        String[] three = {caster("Ann", 1, "Bolt"), caster("Bo", 1, "Bolt"), caster("Cy", 1, "Fizzle")};
        BalanceReport roster = run(Balance.of(file(2, three)));
        assertThat(roster.matchups().map(each -> each.side() + "-" + each.rival()))
                .containsExactly("Ann-Bo", "Ann-Cy", "Bo-Cy");
        // Without it, Bo loses to Ann as by hand above, and only draws with Cy.
        assertExactly(roster.spells().get(1).loss(), 15.0 / 32);

        Seq<String> sided = List.of(three)
                .zipWith(List.of("Owls", "Bats", "Bats"), (line, side) -> line.replace("{", "{ side: " + side + ","));
        assertThat(run(Balance.of(file(2, sided.toJavaArray(String[]::new))))
                        .matchups()
                        .map(each -> each.side() + "-" + each.rival()))
                .containsExactly("Owls-Bats", "Ann-Bo", "Ann-Cy");
    }

    @Test
    void aSweepGivesTheScoreAtEachValue() {
        Function<String, Either<Refusal, BalanceReport>> varying = text -> Sweep.parse(text)
                .flatMap(sweep -> Balance.of(shootOut()).varying(sweep).run());
        var points = varying.apply("bo.Mana = 0..4:2").get().curve().get().points();
        assertThat(points.map(BalanceReport.Point::value)).containsExactly(0, 2, 4);
        assertExactly(points.head().score(), 0.5 / 16);
        assertExactly(points.last().score(), 0.5);
        assertThat(List.of(
                                "Ann",
                                "Ann.mana=4..2",
                                "Ann.mana=0..99:1",
                                "Di.mana=1..2",
                                "Ann.will=1..2",
                                "Bolt.level=0..1")
                        .map(text -> varying.apply(text).getLeft().code()))
                .containsExactly(
                        "unreadable-sweep",
                        "unreadable-sweep",
                        "unreadable-sweep",
                        "nothing-to-vary",
                        "no-such-number",
                        "impossible-sweep");
        assertThat(Sweep.parse("St. Ann.hitPoints=10..35").get())
                .isEqualTo(new Sweep("St. Ann", "hitPoints", List.of(10, 13, 16, 19, 22, 25, 28, 31, 34, 35)));
    }

    @ParameterizedTest
    @CsvSource({
        "Fudge, 'power: 2, complexity: Fair', 'magic: Good, skill: Good, power: 4, memorized: [{name: Bolt, device: pin}], willpower: Good', power=2..5:3",
        "Planeswalker, 'cost: \"{1}{R}\"', 'will: 1, colors: [red]', cost=1..9:8"
    })
    void aSpellThatNobodyCanPayForWinsNothing(String system, String spell, String caster, String range) {
        String text = """
                system: %s
                rounds: 2
                spells: [{ name: Bolt, effects: damage 1, %s }]
                casters:
                  - { name: Ann, hitPoints: 1, spells: [Bolt], %s }
                  - { name: Bo, hitPoints: 1%s }
                """.formatted(system, spell, caster, system.equals("Fudge") ? "" : ", will: 1");
        DuelFile<?> file = DuelFile.read(Document.yaml(text), name -> Either.right(Document.csv("")))
                .getOrElseThrow(Refusal::toException);
        BalanceReport report =
                run(Balance.of(file).varying(Sweep.parse("Bolt." + range).get()));
        var points = report.curve().get().points();
        assertThat(points.head().score().value()).isGreaterThan(0.9);
        assertExactly(points.last().score(), 0.5);
        assertExactly(
                report.spells().single().loss(),
                report.matchups().single().overall().score().value() - 0.5);
    }

    @Test
    void namesStayTextInEveryForm() {
        String name = "\"=<b>&\\e\"";
        BalanceReport report = run(Balance.of(file(2, caster(name, 1, name), caster("Bo", 1, "Bolt")))
                .varying(Sweep.parse("Bo.hitPoints=1..2").get()));
        assertThat(report.toHtml())
                .contains("=&lt;b&gt;&amp;", "<svg")
                .doesNotContain("<b>", "\u001b", "<script", "NaN");
        assertThat(report.toCsv()).contains("\nwins,'=<b>&\\u001b,Bo,going first,0.796875,0.796875,0.796875,best,0,\n");
        assertThat(report.toJson())
                .containsIgnoringCase("\"side\":\"=<b>&\\u001b\"")
                .contains("\"wins\":{\"value\":0.796875,");
        assertThat(report.toText()).contains("79.7%", "exact, under best play").doesNotContain("\u001b");
    }
}
