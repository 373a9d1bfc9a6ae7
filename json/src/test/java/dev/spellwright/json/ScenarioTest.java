package dev.spellwright.json;

import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.bluvardy.BluvardyCast;
import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.core.Drain;
import dev.spellwright.core.Refill;
import dev.spellwright.core.Refusal;
import dev.spellwright.fudge.FudgeCast;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioTest {
    private static final JsonFormats FORMATS = JsonFormats.standard();

    private static Scenario<?> read(String yaml) {
        return accepted(FORMATS.readScenario(Document.yaml(yaml)));
    }

    private static Refusal refusalOf(String yaml) {
        return FORMATS.readScenario(Document.yaml(yaml)).getLeft();
    }

    private static Seq<String> places(Refusal refusal) {
        return Faults.in(refusal)
                .map(fault -> fault.details().get("line").get() + " "
                        + fault.details().get("path").get() + " " + fault.code());
    }

    private static String verse(String typed) {
        var scenario = read("# 🔥\nsystem: Bluvardy\nactions:\n- action: cast\n  verse: "
                + typed.replace("\n", "\n    ") + "\n  caster: A\n  spell: B\n");
        return ((BluvardyCast) scenario.actions().single()).verse().strip();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "it's a cat\nin a hat",
                "it's a cat  \n  in a hat # note",
                "\nit's a cat\nin a hat",
                "'it''s a cat\nin a hat'",
                "\"it's a \\x63at\nin a hat\"",
                "\"it's a \\\ncat\nin a hat\"",
                ">\nit's a cat\nin a hat",
                ">- # note\nit's a cat\nin a hat",
                "|\nit's a cat\nin a hat",
                "it's a cat\r\nin a hat",
                "'it''s a cat\n\nin a hat'"
            })
    void aVerseKeepsTheLinesThatItWasTypedOn(String typed) {
        assertThat(verse(typed)).isEqualTo("it's a cat\nin a hat");
    }

    @Test
    void whereSlashesPartTheLinesABreakEndsACoupletOrOnlyWraps() {
        assertThat(verse("a cat / a hat\na dog / a log")).isEqualTo("a cat / a hat\na dog / a log");
        assertThat(verse("a cat / a very\ntall hat")).isEqualTo("a cat / a very tall hat");
    }

    @Test
    void otherTextIsFoldedAsYamlSays() {
        var spells = Document.yaml("- name: Witch\n    light\n  level: 1");

        assertThat(accepted(JsonFormat.bluvardy().readAll(spells, BluvardySpell.class)))
                .containsExactly(BluvardySpell.of("Witch light", 1));
    }

    @Test
    void nullIsNoTargetAndATildeInQuotesIsAName() {
        String cast = "{system: Fudge, actions: [{action: cast, caster: A, spell: B, target: %s}]}";
        FudgeCast plain = FudgeCast.of("A", "B");

        assertThat((Object) read(cast.formatted("~")).actions().single()).isEqualTo(plain);
        assertThat((Object) read(cast.formatted("null")).actions().single()).isEqualTo(plain);
        assertThat((Object) read(cast.formatted("'~'")).actions().single()).isEqualTo(plain.at("~"));
        assertThat(places(refusalOf(cast.formatted("")))).containsExactly("1 $.actions[0].target wrong-value");
        assertThat(places(refusalOf(cast.replace("A", "~").formatted("C"))))
                .containsExactly("1 $.actions[0].caster wrong-value");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "actions:",
                "actions: []\n---\n",
                "actions:\n...\n",
                "casters:\nspells:\nhouseRules:\nactions:\n--- # end"
            })
    void emptyListsAndSpareMarkersAreNothing(String rest) {
        assertThat(read("---\nsystem: Fudge\n" + rest)).isEqualTo(read("{system: Fudge, actions: []}"));
    }

    @Test
    void aSecondDocumentAndAControlCharacterGiveTheirLines() {
        assertThat(refusalOf("system: Fudge\nactions:\n---\nseed: 1").message()).contains("line 4", "more follows");
        assertThat(refusalOf("system: Fudge\r\nactions:\r\n# a\007b").message()).contains("line 3", "U+0007");
    }

    @Test
    void itHasTheLineOfEachActionAndTheVerseCards() {
        var scenario = read("""
                system: Bluvardy
                verseCards: {Ysolde: [a cat / a hat]}
                actions:
                  - {action: refill, caster: A, amount: 2}

                  - action: drain
                    caster: A
                    amount: 1
                """);

        assertThat(List.<Object>ofAll(scenario.actions())).containsExactly(Refill.of("A", 2), Drain.of("A", 1));
        assertThat(scenario.lines()).containsExactly(4, 6);
        assertThat(scenario.verseCards()).isEqualTo(TreeMap.of("Ysolde", List.of("a cat / a hat")));
    }

    @Test
    void everyFaultIsToldOnceInTheOrderOfTheFile() {
        Refusal refusal = refusalOf("""
                system: Bluvardy
                actions:
                  - {action: dance}
                  - {action: cast, caster: A}
                casters:
                  - {name: A, casterClass: bard, mana: x, spells: [Light, Dark]}
                  - {name: B, casterClass: cleric, mana: 1, quarters: 5, wisdom: -9}
                spells:
                  - {name: Light, levle: 1}
                """);

        assertThat(refusal.code()).isEqualTo("several-faults");
        assertThat(places(refusal))
                .containsExactlyInAnyOrder(
                        "3 $.actions[0].action wrong-value",
                        "4 $.actions[1] missing-key",
                        "4 $.actions[1] missing-key",
                        "6 $.casters[0].casterClass wrong-value",
                        "6 $.casters[0].mana wrong-value",
                        "6 $.casters[0].spells[1] wrong-value",
                        "7 $.casters[1].wisdom impossible-value",
                        "7 $.casters[1].quarters impossible-value",
                        "9 $.spells[0].levle unknown-key");
        assertThat(places(refusal).map(place -> place.charAt(0)).mkString()).isEqualTo("344666779");
        assertThat(refusal.message())
                .startsWith("There are 9 faults: The text, line 3")
                .contains("line 9");
        assertThat(accepted(JsonFormat.fudge().read(JsonFormat.fudge().write(refusal), Refusal.class)))
                .isEqualTo(refusal);
    }

    @Test
    void aFaultySpellIsOneFaultHoweverManyNameIt() {
        String casters = "system: Fudge\nactions:\ncasters: [{name: A, spells: [Dart]}, {name: B, spells: [dart]}]\n";

        assertThat(places(refusalOf(casters + "spells: [{name: Dart, power: x, complexity: Fair}]")))
                .containsExactly("4 $.spells[0].power wrong-value");
        assertThat(places(refusalOf(casters + "spells: Dart"))).containsExactly("4 $.spells wrong-value");
    }

    @Test
    void theWrongSystemIsOneFault() {
        var bluvardy = Document.yaml("{system: Bluvardy, spells: [{name: A, level: 1}], actions: []}");

        refused(JsonFormat.fudge().readScenario(bluvardy), JsonReason.WRONG_VALUE);
    }

    @Test
    void readingStopsAtTheStatedNumberOfFaults() {
        Refusal refusal = JsonFormat.bluvardy()
                .readAll(Document.yaml("- {name: A, level: x}\n".repeat(1000)), BluvardySpell.class)
                .getLeft();

        assertThat(Faults.in(refusal)).hasSize(Faults.MAX);
        assertThat(refusal.message()).startsWith("The first 50 faults: ").contains("line 50,");
    }
}
