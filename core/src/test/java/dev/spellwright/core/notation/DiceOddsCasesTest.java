package dev.spellwright.core.notation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.cases.CaseTable;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.IntDistribution;
import io.vavr.collection.List;
import io.vavr.control.Either;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("cases")
class DiceOddsCasesTest {
    @Test
    void eachExpressionHasItsOddsOrIsRefused() {
        for (CaseTable.Row row : CaseTable.load("dice-odds").rows()) {
            Either<Refusal, DiceExpression> parsed = DiceExpression.parse(row.text("expression"));
            boolean refused = row.text("min").equals("refused");
            assertThat(parsed.isLeft()).as("%s gave %s", row, parsed).isEqualTo(refused);
            if (!refused) {
                check(parsed.get(), row);
            }
        }
    }

    static void check(DiceExpression expression, CaseTable.Row row) {
        IntDistribution odds = expression.odds().getOrElseThrow(Refusal::toException);
        int value = Integer.parseInt(row.text("value"));
        List<Object> found =
                List.of(expression.min(), expression.max(), odds.min(), odds.max(), odds.mean(), odds.chanceOf(value));
        List<String> expected =
                List.of("min", "max", "min", "max", "mean", "chance").map(row::text);
        assertThat(found.mkString(" ")).as("%s", row).isEqualTo(expected.mkString(" "));

        Dice dice = Dice.seeded(1);
        for (int i = 0; i < 200; i++) {
            ExpressionRoll roll = expression.roll(dice).get();
            assertThat(roll.total()).as("%s", row).isBetween(odds.min(), odds.max());
            dice = roll.dice();
        }
    }
}
