package dev.spellwright.playground;

import static dev.spellwright.playground.Asking.ask;
import static dev.spellwright.playground.Asking.example;
import static dev.spellwright.playground.Asking.in;
import static dev.spellwright.playground.Asking.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.core.Game;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.json.JsonFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class DuelsTests {
    private static final String POETS = """
            system: Bluvardy
            spells:
              - {name: Spark, level: 1, effects: damage 1}
              - {name: Siphon, level: 1, effects: drain 3; restore 1d4+4}
              - {name: Comet, level: 3, effects: damage 9}
            casters:
              - {name: Ann, hitPoints: 9, casterClass: magic user, level: 5, intelligence: 16, mana: 5,
                 spells: [Spark, Siphon, Comet]}
              - {name: Bo, hitPoints: 9, casterClass: magic user, level: 5, intelligence: 16, mana: 5}
            """;
    private static final String MAGES = """
            system: Fudge
            spells:
              - {name: Dart, power: 2, complexity: Fair, effects: damage 1}
            casters:
              - {name: Ann, hitPoints: 9, magic: Superb, power: 10, spells: [Dart],
                 memorized: [{name: Dart, device: flint}]}
              - {name: Bo, hitPoints: 9, magic: Good, power: 10}
            """;
    private static final String COUPLET = "I call the night\nand bring the light";

    private static JsonNode open(String duel) {
        return ask("open", "duel.yaml", duel, "", "first", 1);
    }

    @ParameterizedTest
    @CsvSource({"bluvardy,first", "fudge,second", "planeswalker,first", "planeswalker,second"})
    void anExampleIsBegunOnHintsAndPlayedToItsEnd(String system, String side) {
        JsonNode view = ask("open", "duel.yaml", example(system + ".yaml"), example(system + ".csv"), side, 7);
        while (view.has("mover")) {
            if (view.get("ours").asBoolean() && view.get("round").asInt() <= 2) {
                JsonNode hint = in(view, "hint").requiredAt("/ranked/0");
                int best = hint.get("number").asInt();
                JsonNode button = view.findParents("number").stream()
                        .filter(move -> move.get("number").asInt() == best)
                        .findFirst()
                        .orElseThrow();
                assertThat(text(button, "/summary")).isEqualTo(text(hint, "/summary"));
                String words = button.get("needsWords").asBoolean() ? text(in(view, "muse", best), "/verse") : "";
                view = in(view, "play", best, words);
            } else {
                view = in(view, "reply", "apprentice");
            }
            assertThat(view.path("told").size()).as("%s", view).isEqualTo(1);
        }
        assertThat(text(view, "/turn")).containsAnyOf("wins", "draw");
    }

    @Test
    void aCardGivesItsCostAndChanceOrWhyItCannotBeCast() {
        JsonNode view = open(POETS);
        assertThat(text(view, "/spells/0/moves/0/odds/cost")).isEqualTo("2 mana");
        assertThat(text(view, "/spells/0/moves/0/odds/chance")).isEqualTo("75%");
        assertThat(text(view, "/spells/0/moves/0/odds/why/0")).contains("needs 15 or less");
        assertThat(view.at("/spells/2/moves").size()).isZero();
        assertThat(text(view, "/spells/2/refusal")).contains("mana");
    }

    @Test
    void whatASpellGivesOrTakesIsNoPartOfItsCost() {
        assertThat(text(open(POETS), "/spells/1/moves/0/odds/cost")).isEqualTo("2 mana");
    }

    @Test
    void aCounterspellSucceedsWhenTheSpellDoesNot() {
        JsonNode view = open(MAGES);
        assertThat(text(view, "/spells/0/moves/0/odds/of")).isEqualTo("Good release");

        JsonNode held = ask("view", text(in(view, "play", 0, ""), "/save"), "second");
        assertThat(text(held, "/moves/1/summary")).contains("double");
        assertThat(held.at("/moves/1/odds/share").asDouble())
                .isGreaterThan(held.at("/moves/0/odds/share").asDouble());
    }

    @Test
    void aVerseIsJudgedLineByLine() {
        JsonNode view = open(POETS);
        JsonNode begun = in(view, "judge", 0, "I call the night");
        assertThat(text(begun, "/needed")).isEqualTo("2");
        assertThat(begun.get("rhymes").toString()).contains("light");

        JsonNode wrong = in(view, "judge", 0, "I call the night\nand bring the orange");
        assertThat(text(wrong, "/couplets/0/grade")).isEqualTo("none");
        assertThat(wrong.has("odds")).isFalse();

        assertThat(text(in(view, "judge", 0, COUPLET), "/odds/chance")).isEqualTo("75%");
        assertThat(text(in(view, "judge", 0, "la ".repeat(5000)), "/fault")).contains("Cut it");
    }

    @Test
    void aSpentCoupletShowsNoChanceAndWhy() {
        JsonNode later = in(in(open(POETS), "play", 0, COUPLET), "reply", "adept");
        JsonNode again = in(later, "judge", 0, COUPLET);
        assertThat(text(again, "/odds/chance")).isEqualTo("0%");
        assertThat(text(again, "/odds/why/0")).contains("night");
    }

    @Test
    void aSaveOpensAsItWasAndOtherFilesSayWhyNot() {
        String save = text(in(open(POETS), "play", 0, COUPLET), "/save");
        assertThat(text(ask("open", "a.json", save, "", "first", 2), "/save")).isEqualTo(save);

        JsonFormat<BluvardyScene> format = JsonFormat.bluvardy();
        String plain = format.write(Game.of(format.standard(), BluvardyScene.of(), Dice.seeded(1)))
                .text();
        assertThat(text(open(plain), "/faults/0/message")).contains("not a duel");
        assertThat(text(open(example("fudge.yaml")), "/faults/0/message")).contains("fudge.csv");
    }
}
