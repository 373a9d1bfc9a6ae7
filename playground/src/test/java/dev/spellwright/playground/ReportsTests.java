package dev.spellwright.playground;

import static dev.spellwright.playground.Asking.ask;
import static dev.spellwright.playground.Asking.example;
import static dev.spellwright.playground.Asking.messages;
import static dev.spellwright.playground.Asking.text;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ReportsTests {
    private static final String SHEET = "name,level,effects\nHag's #1: Hex,1,damage 9\n";

    private final String duel = text(ask("spar", SHEET), "/duel");

    @ParameterizedTest
    @ValueSource(strings = {"bluvardy", "fudge", "planeswalker"})
    void aLoneSpreadsheetGetsCastersOfItsOwnSystem(String system) {
        String sheet = example(system + ".csv");
        JsonNode sparring = ask("spar", sheet);
        assertThat(text(sparring, "/system")).isEqualTo(system);
        assertThat(text(ask("check", "duel", text(sparring, "/duel"), sheet), "/casters"))
                .isEqualTo("2");
    }

    @Test
    void aFaultSaysWhichTextItIsInAndWhere() {
        JsonNode cell = ask("check", "duel", duel, SHEET + "Bolt,two,damage 1\n");
        assertThat(text(cell, "/faults/0/file")).isEqualTo(Reports.SHEET);
        assertThat(text(cell, "/faults/0/row")).isEqualTo("3");

        JsonNode key = ask("check", "duel", duel.replace("rounds", "runds"), SHEET);
        assertThat(text(key, "/faults/0/file")).isEqualTo("duel");
        assertThat(text(key, "/faults/0/line")).isEqualTo("2");
    }

    @Test
    void progressComesBeforeTheReport() {
        List<JsonNode> messages = messages("balance", "duel", duel, SHEET, 0.01, "Ash.hitPoints=10..12");
        assertThat(messages.subList(0, messages.size() - 1).stream()
                        .map(message -> message.get("progress").asDouble())
                        .toList())
                .isNotEmpty()
                .isSorted();
        assertThat(text(messages.get(messages.size() - 1), "/html")).contains("Rowan", "class=\"curve\"");
    }

    @Test
    void aSweepThatCannotBeReadIsRefused() {
        assertThat(text(ask("balance", "duel", duel, SHEET, 0.01, "Ash"), "/faults/0/message"))
                .contains("not a number to vary");
    }
}
