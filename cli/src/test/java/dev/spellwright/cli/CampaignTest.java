package dev.spellwright.cli;

import static dev.spellwright.cli.Run.error;
import static dev.spellwright.cli.Run.output;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.json.Document;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CampaignTest {
    private static final String EVENING = """
            system: Fudge
            %s
            casters:
              - {name: Mira, magic: Great, power: 50, spells: [{name: Dart, power: 1, complexity: Fair}],
                 memorized: [{name: Dart, device: flint}]}
            actions: [%s]
            """;
    private static final String CAST = "{action: cast, caster: Mira, spell: Dart}";

    @TempDir
    Path folder;

    private Path campaign;

    /** What happens when the command prints. */
    private interface Terminal {
        void show(String text) throws IOException;
    }

    @BeforeEach
    void name() {
        campaign = folder.resolve("campaign.json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--seed=1", "--overwrite"})
    void ofTwoRunsAtOnceTheSecondToSaveIsRefused(String option) throws IOException {
        output("play", evening("seed: 11", CAST), "--save", campaign);
        Path ada = joining("Ada");

        Run slower = run(
                text -> output("play", ada, "--resume", campaign, "--save", campaign),
                "play",
                joining("Bo"),
                "--resume",
                campaign,
                "--save",
                campaign,
                option);

        assertThat(slower.code()).isOne();
        assertThat(slower.err()).contains("Someone else has changed", "nothing was saved");
        assertThat(campaign).content().contains("\"Ada\"").doesNotContain("\"Bo\"");
    }

    @Test
    void ofTwoNewCampaignsAtOnceTheSecondToSaveIsRefused() throws IOException {
        Run slower = run(text -> Files.writeString(campaign, "theirs"), "play", joining("Bo"), "--save", campaign);

        assertThat(slower.code()).isOne();
        assertThat(campaign).hasContent("theirs");
    }

    @Test
    void anEveningOnRealDiceLeavesTheSeedWhereItWas() throws IOException {
        Path seeded = evening("seed: 11", CAST);
        String first = output("play", seeded, "--save", campaign);
        String second = output("play", seeded, "--resume", campaign);

        output("play", evening("faces: [1, 1, 1, 1]", CAST), "--resume", campaign, "--save", campaign);

        assertThat(checkIn(output("play", seeded, "--resume", campaign)))
                .isEqualTo(checkIn(second))
                .isNotEqualTo(checkIn(first));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Mira casts", "Saved to"})
    void withOutputFullARunSavesJustWhenItExitsWithZero(String fullAt) throws IOException {
        Terminal full = text -> {
            if (text.contains(fullAt)) {
                throw new IOException("No space left on device");
            }
        };

        Run run = run(full, "play", evening("seed: 11", CAST), "--save", campaign);

        assertThat(run.code()).isEqualTo(fullAt.equals("Saved to") ? 0 : 1);
        assertThat(Files.exists(campaign)).isEqualTo(run.code() == 0);
        assertThat(run.err().contains("nothing was saved")).isEqualTo(run.code() == 1);
    }

    @Test
    void aGameTooLargeToSaveSaysSoOnTheWayAndKeepsTheEarlierSave() throws IOException {
        Run large = Run.of("play", crowd(51), "--save", campaign);
        long size = Files.size(campaign);

        assertThat(large.code()).isZero();
        assertThat(large.err()).contains("over half");
        assertThat(error("play", crowd(101), "--save", campaign, "--overwrite")).contains("Nothing was saved", "limit");
        assertThat(campaign).hasSize(size);
    }

    private Path crowd(int casters) throws IOException {
        // A save writes a spell out for each caster who knows it.
        StringBuilder crowd = new StringBuilder("system: Bluvardy\nseed: 1\nactions: []\n")
                .append("spells: [{name: Tome, level: 1, data: {text: ")
                .append("x".repeat(Document.MAX_LENGTH / 100))
                .append("}}]\ncasters:\n");
        for (int i = 0; i < casters; i++) {
            crowd.append("- {name: C").append(i).append(", casterClass: cleric, mana: 1, spells: [Tome]}\n");
        }
        return Files.writeString(folder.resolve("crowd.yaml"), crowd);
    }

    private static String checkIn(String narration) {
        return narration
                .lines()
                .filter(line -> line.startsWith("  check"))
                .findFirst()
                .orElseThrow();
    }

    private Path joining(String name) throws IOException {
        return evening("seed: 11", "{action: join, caster: {name: " + name + "}}");
    }

    private Path evening(String dice, String actions) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "evening", ".yaml"), EVENING.formatted(dice, actions));
    }

    private static Run run(Terminal terminal, Object... args) {
        var err = new ByteArrayOutputStream();
        OutputStream out = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                terminal.show(new String(bytes, from, length, StandardCharsets.UTF_8));
            }
        };
        int code = Spellwright.run(
                System.in, out, err, Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        return new Run(code, "", err.toString(StandardCharsets.UTF_8));
    }
}
