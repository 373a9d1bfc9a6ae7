package dev.spellwright.json;

import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.bluvardy.CasterClass;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCast;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.SpellType;
import dev.spellwright.fudge.Trait;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.houserules.MemoryLimit;
import dev.spellwright.planeswalker.PlaneswalkerSpell;
import dev.spellwright.planeswalker.mana.Color;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HandWrittenTest {
    private static final JsonFormats FORMATS = JsonFormats.standard();
    private static final JsonFormat<BluvardyScene> BLUVARDY = JsonFormat.bluvardy();

    @Test
    void spellsAreSpeltAsInTheRuleBooksInAnyCase() {
        var fudge =
                Document.yaml("- {name: Dart, power: 2, complexity: gREAT, difficulty: -1, type: FIRE, lasting: Yes}");
        var planeswalker = Document.yaml("[{name: Bolt, cost: '{2}{r}'}, {name: Charge, cost: 4, colors: [Red, w]}]");

        assertThat(accepted(JsonFormat.fudge().readAll(fudge, FudgeSpell.class)))
                .containsExactly(FudgeSpell.of("Dart", 2, Trait.GREAT)
                        .withDifficulty(Trait.MEDIOCRE)
                        .withType(SpellType.FIRE)
                        .withLasting(true));
        assertThat(accepted(JsonFormat.planeswalker().readAll(planeswalker, PlaneswalkerSpell.class)))
                .containsExactly(
                        PlaneswalkerSpell.of("Bolt", "{2}{R}"),
                        PlaneswalkerSpell.of("Charge", 4, Color.RED, Color.WHITE));
    }

    @Test
    void aCasterLeavesOutDefaultsAndNamesSuppliedSpells() {
        var light = BluvardySpell.of("Witchlight", 1);
        var text = Document.yaml(
                "Name: 007\ncaster_class: Magic-User\nmana: +10.0\nspells: [WITCHLIGHT]\ndata: {id: 010, v: 1.10}");
        var expected = BluvardyCaster.builder()
                .name("007")
                .casterClass(CasterClass.MAGIC_USER)
                .mana(10)
                .knows(light)
                .data("id", "010")
                .data("v", "1.10")
                .build();

        assertThat(accepted(BLUVARDY.withSpells(List.of(light)).read(text, BluvardyCaster.class)))
                .isEqualTo(expected);
        assertThat(accepted(BLUVARDY.readAll(
                        BLUVARDY.writeAll(List.of(expected), BluvardyCaster.class), BluvardyCaster.class)))
                .containsExactly(expected);
    }

    @Test
    void actionsAndHouseRulesHaveTheSameDefaultsAsInJava() {
        var scenario = accepted(JsonFormat.fudge().readScenario(Document.json("""
                \ufeff// Comments and trailing commas are fine.
                {"actions": [{"caster": "Mira", "spell": "Dart", "counters": [{"counterer": "Osk"}], "action": "CAST"},],
                 "houseRules": {"memoryLimit": "Willpower"}, "seed": -9007199254740993, "system": "ｆｕｄｇｅ"}
                """)));

        assertThat(scenario.actions())
                .containsExactly(FudgeCast.of("Mira", "Dart").withCounter(Counterspell.by("Osk")));
        assertThat(scenario.system()).isEqualTo(Fudge.standard().withMemoryLimit(MemoryLimit.WILLPOWER));
        assertThat(scenario.dice()).containsExactly(Dice.seeded(-9007199254740993L));
        assertThat(scenario.scene()).isEqualTo(FudgeScene.of());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            levle: 2                   | UNKNOWN_KEY      | .levle: there is no such key. Expected one of: name, casterClass, level,
            mana: 3                    | REPEATED_KEY     | .mana: this key is given twice.
            MANA: 3                    | REPEATED_KEY     | .MANA: this key is given twice.
            data: {a: 1, a: 2}         | REPEATED_KEY     | .data.a: this key is given twice.
            level:                     | WRONG_VALUE      | .level: expected a whole number, but found
            level: null                | WRONG_VALUE      | .level: expected a whole number, but found no value.
            level: two                 | WRONG_VALUE      | .level: expected a whole number, but found "two".
            level: 1.5                 | WRONG_VALUE      | .level: expected a whole number, but found "1.5".
            level: [2]                 | WRONG_VALUE      | .level: expected a whole number, but found a list.
            level: 4294967297          | WRONG_VALUE      | .level: expected a whole number nearer to 0
            quarters: 5                | IMPOSSIBLE_VALUE | .quarters: quarters must be from 0 to 4, but was 5.
            gear: {attire: tin}        | WRONG_VALUE      | .gear.attire: expected one of: skyclad, clothes,
            spells: Light              | WRONG_VALUE      | .spells: expected a list
            spells: [Lihgt]            | WRONG_VALUE      | .spells[0]: expected a whole spell, or the name of a listed one (Light)
            spells: [Light, light]     | IMPOSSIBLE_VALUE | .spells: name must be unique, but Light is given twice.
            spells: [{name: Dark}]     | MISSING_KEY      | .spells[0]: the key level is missing.
            """)
    void aMistakeGivesItsPathItsLineAndWhatWasExpected(String line, JsonReason reason, String message) {
        var scenario = Document.yaml("""
                system: Bluvardy
                casters:
                  - name: Ysolde
                    casterClass: cleric
                    mana: 10
                    %s
                spells: [{name: Light, level: 1}]
                actions: []
                """.formatted(line));

        assertThat(refused(FORMATS.readScenario(scenario), reason).message())
                .startsWith("The text, line 6, at $.casters[0]" + message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            system: Runes                                                          | expected one of: Bluvardy, Fudge, Planeswalker
            {system: Fudge, actions: [{action: dance}]}                            | $.actions[0].action: expected one of: abandon,
            {system: Fudge, actions: [{action: cast, caster: A}]}                  | $.actions[0]: the key spell is missing
            {system: Fudge, actions: [{action: cast, Action: craft}]}              | $.actions[0].Action: this key is given twice
            {system: Fudge, actions: [], seed: 1, faces: [1]}                      | $.faces: faces cannot be given together
            {system: Fudge, actions: [], version: 0}                               | $.version: expected a version from 1
            {system: Fudge, actions: [], casters: [{name: A, magic: Grate}]}       | $.casters[0].magic:
            {system: Planeswalker, actions: [], spells: [{name: A, cost: {R}}]}    | needs quotes
            {system: Planeswalker, actions: [], spells: [{name: A, cost: '{Q}'}]}  | $.spells[0].cost:
            {system: Planeswalker, spells: [{name: A, cost: R, colors: [red]}]}    | only with a cost that is a plain number
            cost: {2}{R}                                                           | put quotes round text with a brace
            {a: &x 1, system: *x}                                                  | aliases and tags are not read
            system: !Fudge now                                                     | aliases and tags are not read
            ``                                                                     | found no value
            """)
    void otherMistakesNameTheirCause(String yaml, String message) {
        assertThat(FORMATS.readScenario(Document.yaml(yaml)).getLeft().message())
                .contains("line 1", message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\n\"system\": \"Fudge\"", "{\"a\": 1\n\"b\": 2}", "{}\n{}", "[\n}", "[\nNaN]", "[\n“a”]"})
    void brokenJsonGivesItsLineAndNothingOfJackson(String json) {
        assertThat(refused(FORMATS.readGame(Document.json(json)), JsonReason.MALFORMED_DOCUMENT)
                        .message())
                .startsWith("The text, line 2: this cannot be read as JSON: ")
                .doesNotContain("Feature", "Source:");
    }

    @Test
    void nestingPastTheLimitIsRefused() {
        refused(FORMATS.readGame(Document.json("[".repeat(32) + "]".repeat(32))), JsonReason.WRONG_VALUE);
        refused(FORMATS.readGame(Document.json("[".repeat(1_000_000))), JsonReason.DOCUMENT_TOO_DEEP);
        refused(FORMATS.readGame(Document.yaml("- ".repeat(100_000))), JsonReason.DOCUMENT_TOO_DEEP);
    }
}
