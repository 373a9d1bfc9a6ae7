package dev.spellwright.core.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellwright.core.CoreReason;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.rules.Repeated;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class QuestionTest {
    @Property(seed = "1", tries = 60)
    void mergingALoopGivesTheOddsOfEveryFaceSequence(
            @ForAll @IntRange(max = 4) int limit, @ForAll @IntRange(max = 7) int goal) {
        // The die depends on the state, so that branches have unlike denominators.
        Question<Repeated<Integer>> question = Question.of(roller -> {
            int first = d(roller, 2);
            Repeated<Integer> end =
                    roller.repeatTimed(first, limit, sum -> sum >= goal, (sum, r) -> sum + d(r, 2 + sum % 3) - 1);
            return new Repeated<>(end.state() * d(roller, 3), end.passes());
        });

        assertThat(question.odds().get()).isEqualTo(bruteForce(question, List.empty()));
    }

    /** Tries every script, asking the refusal which die comes next. */
    private static <T> Distribution<T> bruteForce(Question<T> question, List<Integer> faces) {
        return question.trial(Dice.scripted(faces))
                .fold(
                        refusal -> {
                            int sides = Integer.parseInt(
                                    refusal.details().get("die").get().substring(1));
                            return Distribution.uniform(List.rangeClosed(1, sides))
                                    .flatMap(face -> bruteForce(question, faces.append(face)));
                        },
                        Distribution::certain);
    }

    @Test
    void loopsNest() {
        Question<Integer> question = Question.of(roller -> roller.repeat(
                0, 2, sum -> false, (outer, r) -> r.repeat(outer, 2, sum -> false, (sum, in) -> sum + d(in, 2))));

        assertThat(question.odds().get()).hasToString("{4: 1/16, 5: 1/4, 6: 3/8, 7: 1/4, 8: 1/16}");
    }

    @Test
    void aStateThatComesRoundAgainIsExploredOnce() {
        AtomicInteger runs = new AtomicInteger();
        Question<Integer> question = Question.of(roller -> roller.repeat(1, 50, face -> false, (face, r) -> {
            runs.incrementAndGet();
            return d(r, 3);
        }));

        assertThat(question.odds().get()).hasToString("{1: 1/3, 2: 1/3, 3: 1/3}");
        assertThat(runs).hasValue(9);
    }

    @Test
    void tooMuchWorkIsRefusedUntilTheLimitIsRaised() {
        Question<Integer> question = Question.of(roller -> d(roller, 100) + d(roller, 100));
        WorkLimit limit = new WorkLimit(1_000_000);

        assertThat(question.odds(limit).getLeft().message())
                .isEqualTo("Exact odds for this need more than the work limit of 1000000. Use a simulation instead, or"
                        + " pass a larger WorkLimit.");
        assertThat(question.odds(limit.times(10)).get().chanceOf(101)).isEqualTo(Fraction.of(1, 100));
    }

    @Test
    void endlessWorkOfAnyKindIsRefused() {
        List<Function<Roller, Integer>> rules = List.of(
                roller -> roller.repeat(0, Integer.MAX_VALUE, n -> false, (n, r) -> n + 1),
                roller -> roller.repeat(0, Integer.MAX_VALUE, n -> n == 1, (n, r) -> d(r, 1000)),
                roller -> {
                    int rolls = 1;
                    while (d(roller, 2) == 1) {
                        rolls++;
                    }
                    return rolls;
                });

        for (Function<Roller, Integer> rule : rules) {
            assertThat(Question.of(rule)
                            .odds(new WorkLimit(2_000_000))
                            .getLeft()
                            .reason())
                    .isEqualTo(CoreReason.TOO_MUCH_WORK);
        }
    }

    @Test
    void aWorkLimitIsPositiveAndNeverWraps() {
        assertThat(new WorkLimit(1).times(1).times(3)).isEqualTo(new WorkLimit(3));
        assertThat(new WorkLimit(Long.MAX_VALUE / 2).times(3).units()).isEqualTo(Long.MAX_VALUE);
        assertThatThrownBy(() -> new WorkLimit(0)).hasMessage("units must be 1 or more, but was 0");
        assertThatThrownBy(() -> WorkLimit.DEFAULT.times(0)).hasMessage("factor must be 1 or more, but was 0");
    }

    @Test
    void aRuleWithAMemoryIsCaught() {
        AtomicInteger runs = new AtomicInteger();

        assertThatIllegalStateException()
                .isThrownBy(() -> Question.of(roller -> runs.getAndIncrement() == 0 ? d(roller, 6) : 0)
                        .odds())
                .withMessageContaining("must be pure");
    }

    private static int d(Roller roller, int sides) {
        return roller.roll("Ada", "test", Pool.of(1, Die.of(sides)));
    }
}
