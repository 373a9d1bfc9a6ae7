package dev.spellwright.planeswalker.mana;

import static dev.spellwright.planeswalker.mana.Written.cost;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Refusal;
import io.vavr.collection.List;
import io.vavr.control.Either;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

class PayerPropertiesTest {
    private static final String[] SYMBOLS = ("W U B R G C 1 3 X W/U U/B B/R R/G G/W W/B U/R C/W C/B 2/W 2/U 2/B 2/R 2/G"
                    + " W/P U/P B/P G/P W/U/P U/B/P R/G/P")
            .split(" ");

    record Problem(List<String> symbols, int x, Payer payer) {
        ManaCost asCost() {
            return cost(symbols.mkString("{", "}{", "}"));
        }

        BruteForce solved() {
            return new BruteForce(symbols, x, payer);
        }
    }

    @Provide
    Arbitrary<Problem> problems() {
        Arbitrary<Mana> pools = Arbitraries.integers()
                .between(0, 3)
                .array(int[].class)
                .ofSize(6)
                .map(Mana::ofPiles);
        Arbitrary<Payer> payers = Combinators.combine(
                        pools,
                        Arbitraries.of(1, 2, 3, 4, 5, 20),
                        Arbitraries.of(ColorRule.class),
                        Arbitraries.of(0, 0, 0, -1, -2, -3, -4, -7, 1, 2))
                .as((pool, life, rule, change) ->
                        Payer.of(pool).withLife(life).withColorRule(rule).withCostChange(change));
        return Combinators.combine(
                        Arbitraries.of(SYMBOLS).list().ofMinSize(1).ofMaxSize(8), Arbitraries.of(0, 1, 2), payers)
                .as((symbols, x, payer) -> new Problem(List.ofAll(symbols), symbols.contains("X") ? x : 0, payer));
    }

    @Property(seed = "1", tries = 3000)
    @StatisticsReport(onFailureOnly = true)
    void thePayerFindsTheSamePaymentAsBruteForce(@ForAll("problems") Problem problem) {
        Either<Refusal, Payment> paid = problem.payer.pay(problem.asCost(), problem.x);
        assertThat(paid.getOrNull()).isEqualTo(problem.solved().best().getOrNull());
        paid.peekLeft(refusal -> assertThat(refusal.message()).doesNotContain("short of 0", "short of -"));
        Statistics.collect(paid.isRight());
        Statistics.coverage(payable -> {
            payable.check(true).percentage(share -> share > 25);
            payable.check(false).percentage(share -> share > 25);
        });
    }

    @Property(seed = "2", tries = 500)
    void theLargestXIsPayableAndOneMoreIsNot(@ForAll("problems") Problem problem) {
        List<String> symbols = problem.symbols.prepend("X");
        int largest = problem.payer
                .largestX(new Problem(symbols, 0, problem.payer).asCost())
                .getOrElse(-1);
        assertThat(largest < 0
                        || new BruteForce(symbols, largest, problem.payer)
                                .best()
                                .isDefined())
                .isTrue();
        assertThat(new BruteForce(symbols, largest + 1, problem.payer).best()).isEmpty();
    }

    @Property(seed = "3", tries = 500)
    void anExactPaymentIsAcceptedOnlyIfSomeReadingTakesIt(@ForAll("problems") Problem problem) {
        BruteForce solved = problem.solved();
        ManaCost cost = problem.asCost();
        Mana near = solved.best().map(Payment::mana).getOrElse(problem.payer.pool());
        List<Mana> changes = List.of("", "W", "U", "B", "R", "G", "C").map(Written::mana);
        for (Mana mana : changes.flatMap(less -> changes.map(near.minus(less)::plus))) {
            for (int life : List.of(0, 1, 2, 4)) {
                Payment payment = new Payment(mana, life);
                assertThat(problem.payer.check(cost, problem.x, payment).isRight())
                        .as("%s", payment)
                        .isEqualTo(solved.accepts(payment));
            }
        }
    }
}
