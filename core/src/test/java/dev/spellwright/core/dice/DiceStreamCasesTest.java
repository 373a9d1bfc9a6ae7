package dev.spellwright.core.dice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.notation.DiceExpression;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("cases")
class DiceStreamCasesTest {
    @Test
    void eachSeedGivesItsFaces() throws IOException {
        for (Map<String, String> row : Table.rows("dice-stream")) {
            String faces = row.get("faces");
            DiceExpression dice = DiceExpression.parse(faces.split(" ", -1).length + "d" + row.get("sides"))
                    .get();
            Dice seeded = Dice.seeded(Long.parseLong(row.get("seed")));

            assertThat(dice.roll(seeded).get().faces().mkString(" "))
                    .as("%s", row)
                    .isEqualTo(faces);
        }
    }
}
