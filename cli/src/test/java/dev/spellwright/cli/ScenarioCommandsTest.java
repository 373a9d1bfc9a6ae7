package dev.spellwright.cli;

import static dev.spellwright.cli.Run.error;
import static dev.spellwright.cli.Run.output;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenarioCommandsTest {
    private static final Pattern KEYWORDS =
            Pattern.compile("\\b(Bluvardy|Fudge|Planeswalker|Fair|Good|Great|Fire|magic user"
                    + "|cleric|chain|cast|end turn|held open|double|true|red|white)\\b|\\{[WUBRGP/]+}");
    private static final String EVENING = """
            system: Bluvardy
            seed: 1
            casters:
              - {name: Ada, casterClass: cleric, wisdom: 11, mana: 4, spells: [{name: %1$s, level: 1}]}
            actions:
            """;
    private static final String FIRST = "  - {action: cast, caster: Ada, spell: %1$s, verse: by night / a light}\n";
    private static final String SECOND = "  - {action: cast, caster: Ada, spell: %1$s, verse: by day / a ray}\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "bluvardy.yaml, was already used this session",
        "fudge.yaml, countered",
        "planeswalker.yaml, Kessa spends 2 white and 2 red",
        "counterspell.json, Mira is stunned"
    })
    void eachSampleIsNarrated(String name, String moment) {
        assertThat(output("play", Run.SAMPLES.resolve(name)))
                .contains("  result ", "  cost ", moment)
                .doesNotContain("  refused ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bluvardy.yaml", "fudge.yaml", "planeswalker.yaml", "counterspell.json"})
    void aSampleSavedAnotherWayGivesTheSameGame(String name) throws IOException {
        String clean = Files.readString(Run.SAMPLES.resolve(name));
        String shouted = KEYWORDS.matcher(clean)
                .replaceAll(word -> word.group().startsWith("{")
                        ? word.group().toLowerCase(Locale.ROOT)
                        : word.group().toUpperCase(Locale.ROOT));
        String expected = saved(name, clean);

        assertThat(shouted).isNotEqualTo(clean);
        assertThat(saved(name, "\ufeff" + clean.replace("\n", "\r\n"))).isEqualTo(expected);
        assertThat(saved(name, shouted)).isEqualTo(expected);
        assertThat(saved(name, accented(clean))).isEqualTo(accented(expected)).isNotEqualTo(expected);
    }

    @Test
    void twoEveningsMakeTheSameGameAsOne() throws IOException {
        Path campaign = folder.resolve("campaign.json");

        output("play", write("monday.yaml", (EVENING + FIRST).formatted("Light")), "--save", campaign);
        output(
                "play",
                write("tuesday.yaml", (EVENING + SECOND).formatted("Light")),
                "--resume",
                campaign,
                "--save",
                campaign);

        assertThat(campaign).hasContent(saved("both.yaml", (EVENING + FIRST + SECOND).formatted("Light")));
    }

    @Test
    void forgettingToResumeLosesNoCampaign() throws IOException {
        Path evening = write("monday.yaml", (EVENING + FIRST).formatted("Light"));
        Path campaign = write("campaign.json", "");
        output("play", evening, "--save", campaign);
        String saved = Files.readString(campaign);

        assertThat(error("play", evening, "--seed", 99, "--save", campaign)).contains("campaign.json exists");
        assertThat(error("play", evening, "--resume", campaign, "--save", write("notes.txt", "mine")))
                .contains("notes.txt exists");
        assertThat(campaign).hasContent(saved);
        output("play", evening, "--seed", 99, "--save", campaign, "--overwrite");
        assertThat(campaign).content().isNotEqualTo(saved);
    }

    @Test
    void aMistakeInTheFileStopsThePlayAndSavesNothing() throws IOException {
        Path campaign = write("campaign.json", "earlier");
        Path typo = write("typo.yaml", EVENING.formatted("Light") + FIRST.formatted("Lihgt"));

        assertThat(error("play", typo, "--save", campaign, "--overwrite"))
                .contains("does not know a spell named Lihgt");
        assertThat(error("simulate", typo))
                .contains("typo.yaml, line 6, at $.actions[0]: Ada does not know a spell named Lihgt");
        assertThat(error("play", typo, "--save", typo)).contains("would overwrite the scenario");
        assertThat(error("play", typo, "--resume", campaign)).contains("campaign.json, line 1");
        assertThat(error("play", typo, "--resume", typo)).contains("typo.yaml is not a saved game");
        assertThat(error("play", "missing.yaml")).contains("no such file");
        assertThat(campaign).hasContent("earlier");
    }

    @Test
    void yamlPlaysUnderTheNameThatNotepadGivesIt() throws IOException {
        String evening = (EVENING + FIRST).formatted("Light");

        assertThat(saved("monday.yaml.txt", evening)).isEqualTo(saved("monday.yaml", evening));
    }

    @Test
    void verseCardsSayWhichAreStillGood() throws IOException {
        String cards = """
                verseCards:
                  ada: [by night / a light, by day / a ray, a cat / a dog]
                  Adda: [by day / a ray]
                """;

        Run run = Run.of("play", write("cards.yaml", (EVENING + FIRST + cards).formatted("Light")));

        assertThat(run.out()).contains("""
                Ada's verse cards:
                  by night / a light
                    used up
                  by day / a ray
                    fresh, for Light
                  a cat / a dog
                    will not do: Couplet 1\
                """);
        assertThat(run.err()).contains("the verse cards of Adda are not shown", "among: Ada.");
    }

    @Test
    void simulationTellsHowOftenEachStepEndsEachWay() throws IOException {
        Path file = write("thrice.yaml", (EVENING + FIRST + FIRST + SECOND).formatted("Light"));

        assertThat(output("simulate", file, "--runs", 100_000))
                .containsPattern("1\\. Ada casts Light\n +(success|failure) +(49|50)\\.\\d% \\(\\S+ to \\S+\\)")
                .containsPattern("2\\. Ada casts Light\n +failure +100.0%")
                .containsPattern("3\\. Ada casts Light\n +refused: not-enough +100.0%");
        assertThat(output("play", file)).contains("  refused Ada needs 2 mana and has 0.");
    }

    @Test
    void namesStayTextInCsvAndOnTheTerminal() throws IOException {
        Path file = write(
                "odd.yaml", (EVENING + FIRST).formatted("\"=1+1;=2\\e[2J\"").replace("Ada", "\"@Ada\""));

        assertThat(output("play", file))
                .contains("@Ada casts =1+1;=2\\u001b[2J")
                .doesNotContain("\033");
        assertThat(output("simulate", file, "--format", "csv")).contains("\n1,'@Ada casts =1+1;'=2\\u001b[2J,success,");
    }

    private static String accented(String text) {
        return text.replace("Ysolde", "Ýsølde").replace("Mira", "Mírà").replace("Kessa", "Kęßsa");
    }

    private String saved(String name, String scenario) throws IOException {
        Path save = folder.resolve("saved.json");
        output("play", write(name, scenario), "--save", save, "--overwrite");
        return Files.readString(save);
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
