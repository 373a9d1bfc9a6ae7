package dev.spellwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BalanceCommandTest {
    private static final String CASTERS = """
            system: Bluvardy
            spells: book.csv
            casters:
              - { name: Ann, casterClass: cleric, wisdom: 16, mana: 2, spells: [Bolt]%1$s }
              - { name: Bo, casterClass: cleric, wisdom: 16, mana: 2, spells: [Bolt]%1$s }
            """;

    private static Path write(Path folder, String text) throws IOException {
        Files.writeString(folder.resolve("book.csv"), "Name;Level;Effects\nBolt;1;damage 1\n");
        return Files.writeString(folder.resolve("file.yaml"), text);
    }

    @Test
    void aDuelIsReportedInEachForm(@TempDir Path folder) throws IOException {
        Path duel = write(folder, CASTERS.formatted(", hitPoints: 1") + "rounds: 2\n");
        Path page = folder.resolve("report.html");
        Run run = Run.of("balance", duel, "--html", page, "--vary", "Ann.hitPoints=1..2", "--seed", 7);
        assertThat(run.out())
                .contains("seed 7", "Ann's score by hit points")
                .containsPattern("Ann first +75.0% +6.3% +18.8%");
        assertThat(run.err()).endsWith("Studying: 100%\n");
        assertThat(Files.readString(page)).contains("75.0%", "<svg");
        assertThat(Run.of("balance", duel, "--format", "csv").out()).startsWith("figure,side,");
        assertThat(Run.of("balance", duel, "--format", "json").out()).startsWith("{\"system\":\"Bluvardy\"");
        assertThat(Run.error("balance", duel, "--html", duel)).contains("ends in .html");
        assertThat(Run.error("balance", folder.resolve("book.csv"))).contains("is a spreadsheet");
    }

    @Test
    void withNoFileItStudiesAnExample() {
        Run run = Run.of("balance", "--effort", 0.01);
        assertThat(run.code()).isZero();
        assertThat(run.out()).contains("Balance of a Bluvardy duel", "Points lost without it");
    }

    @Test
    void aScenarioMayNameASheet(@TempDir Path folder) throws IOException {
        Path scenario = write(
                folder,
                CASTERS.formatted("")
                        + "actions: [{ action: cast, caster: Ann, spell: Bolt, verse: Split the night / with sudden light }]\n");
        assertThat(Run.output("play", scenario, "--seed", 1)).contains("Bolt");
        assertThat(Run.output("simulate", scenario, "--seed", 1, "--runs", 10)).contains("Ann casts Bolt");
    }
}
