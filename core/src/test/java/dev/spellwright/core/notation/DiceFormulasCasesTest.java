package dev.spellwright.core.notation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.cases.CaseTable;
import dev.spellwright.core.Refusal;
import io.vavr.control.Either;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("cases")
class DiceFormulasCasesTest {
    @Test
    void eachFormulaHasItsOddsOrIsRefused() {
        CaseTable.load("dice-formulas").checkEach(row -> {
            Either<Refusal, DiceExpression> bound =
                    DiceExpression.parse(row.text("formula")).flatMap(formula -> formula.bind(values(row)));
            if (row.text("min").equals("refused")) {
                assertThat(bound.flatMap(DiceExpression::odds).isLeft())
                        .as("%s gave %s", row, bound)
                        .isTrue();
            } else {
                DiceOddsCasesTest.check(bound.getOrElseThrow(Refusal::toException), row);
            }
        });
    }

    private static Map<String, Integer> values(CaseTable.Row row) {
        Map<String, Integer> values = new HashMap<>();
        if (row.has("names")) {
            for (String pair : row.text("names").split(";", -1)) {
                String[] parts = pair.split("=", 2);
                values.put(parts[0], Integer.valueOf(parts[1]));
            }
        }
        return values;
    }
}
