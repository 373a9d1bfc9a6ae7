package dev.spellwright.playground;

import static dev.spellwright.playground.Asking.ask;
import static dev.spellwright.playground.Asking.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.odds.IntDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class FormulasTests {
    @ParameterizedTest
    @ValueSource(strings = {"7", "2d6", "4dF", "3d6!", "1d20 * 100", "1d301", "500d6", "1d100000", "1d100 * 1d100"})
    void runsCoverEveryTotalOnceWithItsExactChance(String formula) {
        IntDistribution exact = DiceExpression.parse(formula).get().odds().get();
        JsonNode runs = ask("odds", formula).at("/odds/runs");

        assertThat(runs.size()).isBetween(1, Formulas.MOST_RUNS + 2);
        int seen = 0;
        for (JsonNode run : runs) {
            int from = run.get("from").asInt();
            int to = run.get("to").asInt();
            assertThat(from).isEqualTo(exact.values().get(seen));
            seen += run.get("count").asInt();
            assertThat(to).isEqualTo(exact.values().get(seen - 1));
            double atLeast = exact.atLeast(from).toDouble();
            double atMost = exact.atMost(to).toDouble();
            assertThat(run.get("atLeast").asDouble()).isCloseTo(atLeast, within(1e-12));
            assertThat(run.get("atMost").asDouble()).isCloseTo(atMost, within(1e-12));
            assertThat(run.get("exactly").asDouble()).isCloseTo(atLeast + atMost - 1, within(1e-12));
        }
        assertThat(seen).isEqualTo(exact.values().size());
    }

    @Test
    void aMistakeGivesItsPosition() {
        assertThat(text(ask("odds", "2d6ro<3"), "/faults/0/position")).isEqualTo("4");
    }

    @Test
    void aNameIsAskedForAndThenUsed() {
        JsonNode unbound = ask("odds", "1d6 + @level");
        assertThat(text(unbound, "/names/0")).isEqualTo("level");
        assertThat(text(unbound, "/fault/message")).startsWith("@level has no value");
        assertThat(text(ask("odds", "1d6 + @level", "level", "1.5"), "/fault/message"))
                .contains("whole number");
        assertThat(text(ask("odds", "1d6 + @level", "other", "x", "level", "3"), "/odds/mean"))
                .isEqualTo("6.5");
    }

    @Test
    void aRollUsesItsSeed() {
        assertThat(text(ask("roll", 42, "4d6k3"), "/summary")).isEqualTo("4d6kh3 (5, 1 dropped, 2, 3) = 10");
    }
}
