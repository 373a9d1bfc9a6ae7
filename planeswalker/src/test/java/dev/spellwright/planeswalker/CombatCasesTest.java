package dev.spellwright.planeswalker;

import static dev.spellwright.planeswalker.mana.Color.RED;
import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.cases.CaseTable;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.odds.Policy;
import dev.spellwright.core.odds.Study;
import dev.spellwright.core.odds.WorkLimit;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("cases")
class CombatCasesTest {
    @Test
    void theChanceOfCastingASpellOnAGivenTurn() {
        CaseTable.load("planeswalker-combat").checkEach(row -> {
            PlaneswalkerSpell wanted = PlaneswalkerSpell.of("Wanted", row.number("cost"), RED);
            int turn = row.number("turn");
            int position = row.number("position");
            PlaneswalkerCaster ilsa = PlaneswalkerCaster.builder()
                    .name("Ilsa")
                    .will(row.number("will"))
                    .colors(RED)
                    .knows(Vector.fill(position + 6 * (turn + 1), PlaneswalkerSpell.of("Other", 1))
                            .update(position - 1, wanted))
                    .build();
            Policy<PlaneswalkerScene> waiting = (game, step) -> Option.some(
                    step == 0
                            ? StartCombat.of()
                            : EndTurn.of("Ilsa")
                                    .keeping(game.scene()
                                            .casters()
                                            .get("Ilsa")
                                            .prepared()
                                            .filter(wanted::equals)
                                            .map(PlaneswalkerSpell::name)));
            Planeswalker rules = Planeswalker.standard();
            Fraction chance = accepted(Study.of(rules, PlaneswalkerScene.of(ilsa), waiting, turn)
                            .atEnd(scene -> rules.castable(scene, "Ilsa").contains(wanted))
                            .odds(WorkLimit.DEFAULT.times(30)))
                    .chanceOf(true);
            assertThat(chance).hasToString(row.text("castable"));
        });
    }
}
