package dev.spellwright.core.dice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.cases.CaseTable;
import dev.spellwright.core.notation.DiceExpression;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("cases")
class DiceStreamCasesTest {
    @Test
    void eachSeedGivesItsFaces() {
        for (CaseTable.Row row : CaseTable.load("dice-stream").rows()) {
            String faces = row.text("faces");
            DiceExpression dice = DiceExpression.parse(faces.split(" ", -1).length + "d" + row.text("sides"))
                    .get();
            Dice seeded = Dice.seeded(Long.parseLong(row.text("seed")));

            assertThat(dice.roll(seeded).get().faces().mkString(" "))
                    .as("%s", row)
                    .isEqualTo(faces);
        }
    }
}
