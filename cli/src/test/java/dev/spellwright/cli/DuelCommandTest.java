package dev.spellwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Game;
import dev.spellwright.core.Journal;
import dev.spellwright.core.Scene;
import dev.spellwright.duel.DuelFormat;
import dev.spellwright.json.Document;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DuelCommandTest {
    private static final String BLUVARDY = """
            system: Bluvardy
            seed: 3
            spells:
              - {name: Spark, level: 1, effects: damage 2}
              - {name: Star, level: 3, effects: damage 30}
              - {name: Doom, level: 9, effects: damage 99}
            casters:
              - {name: Ysolde, hitPoints: 20, casterClass: magic user, level: 5, intelligence: 18, quarters: 1, mana: 20,
                 spells: [Spark, Star, Doom]}
              - {name: Anselm, hitPoints: 20, casterClass: cleric, level: 5, wisdom: 16, mana: 20, spells: [Spark]}
            """;
    private static final String FUDGE = """
            system: Fudge
            seed: 3
            spells:
              - {name: Dart, power: 2, complexity: Fair, effects: damage 1d6}
              - {name: Roar, power: 20, complexity: Superb, effects: damage 9}
              - {name: Wall, power: 4, complexity: Fair, effects: ward 4}
            casters:
              - {name: Mira, hitPoints: 18, magic: Great, skill: Good, power: 30, spells: [Dart, Roar, Wall],
                 memorized: [{name: Dart, device: flint}]}
              - {name: Osk, hitPoints: 18, magic: Great, power: 30, spells: [Dart], memorized: [{name: Dart, device: bone}]}
            """;
    private static final String PLANESWALKER = """
            system: Planeswalker
            seed: 3
            spells:
              - {name: Blaze, cost: "{X}{R}", effects: damage @x}
              - {name: Fang, cost: "{G/P}", effects: damage 1}
            casters:
              - {name: Kessa, hitPoints: 20, will: 9, colors: [red], spells: [Blaze]}
              - {name: Thorn, hitPoints: 20, will: 1, colors: [red], spells: [Fang]}
            """;

    @TempDir
    Path folder;

    @Test
    void aMoveShowsItsChanceAndCostAndABarredSpellItsReason() throws IOException {
        assertThat(play(BLUVARDY, ""))
                .containsSubsequence(
                        "Ysolde (you) against Anselm (the computer, adept).",
                        "Ysolde has 20 of 20 hit points and 20 of 20 mana.",
                        "1. Ysolde casts Spark at Anselm (damage 2): 95% to work; 2 mana\n",
                        "3. Ysolde passes\n",
                        "- Doom: Doom is level 9",
                        "Left without saving.");
    }

    @Test
    void aRefusedVerseCostsNothingAndOffersRhymes() throws IOException {
        assertThat(play(BLUVARDY, "spark\nI call the fire\n?\nand a cat\n\nlook\n"))
                .containsSubsequence(
                        "Try: ", "does not rhyme", "Rhymes for \"fire\"", "That cost nothing", "20 of 20 mana")
                .doesNotContain("18 of 20 mana", "casting roll");
    }

    @Test
    void aVerseIsTheSameOnOneLineOrOnSeveral() throws IOException {
        String oneLine =
                play(BLUVARDY, "2\nI call the fire / to climb the spire / I call the night / to eat the light\n");
        String several =
                play(BLUVARDY, "2\nI call the fire\nto climb the spire\n\nI call the night\r\nto eat the light\n");

        assertThat(oneLine).contains("Ysolde wins in round 1.");
        assertThat(several.replaceAll("(line \\d> )+", "")).isEqualTo(oneLine.replace("line 1> ", ""));
    }

    @Test
    void aUsedVerseIsAskedForAgain() throws IOException {
        assertThat(play(BLUVARDY, "1\nthe cat / the hat\n".repeat(2)))
                .containsSubsequence("verse   the cat / the hat", "already used", "That cost nothing")
                .containsOnlyOnce("Ysolde's casting roll");
    }

    @Test
    void twoPeopleCastAndCounterInFudge() throws IOException {
        assertThat(play(FUDGE, "dart\ndoes not\n", "--two-players"))
                .containsSubsequence(
                        "Mira against Osk.",
                        "1. Mira casts Dart at Osk (damage 1d6): 93.8% for a good release",
                        "Osk may counter it.",
                        "% to counter; 1 power, or 2 power if it works",
                        "Osk> \nOsk does not counter Dart\n  result  Dart takes effect",
                        "Round 1 of 30: Osk's move.");
    }

    @Test
    void aTaskBarsTheCraftingOfAnother() throws IOException {
        assertThat(play(FUDGE, "roar\npass\n", "--two-players")).contains("- Wall: not crafted. ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 x=2\n", "blaze 2\n", "1\n2\n", "BLAZE\n999\nlots\nX = 2\n"})
    void castsThatDifferInXShareANumber(String typed) throws IOException {
        assertThat(play(PLANESWALKER, typed))
                .containsSubsequence(
                        "Combat starts",
                        "1. Kessa casts Blaze at Thorn with X from 0 to ",
                        "2. Kessa ends the turn",
                        "Kessa casts Blaze at Thorn with X = 2\n",
                        "Thorn has 18 of 20 hit points.")
                .doesNotContain(" life");
    }

    @Test
    void badInputAsksAgain() throws IOException {
        assertThat(play(FUDGE, "0\n99999999999999999999\n\u001b[2J\n\ncrafts\nundo\nsave\nsave a\u0000b\n"))
                .containsSubsequence(
                        "from 1 to 4.",
                        "from 1 to 4.",
                        "no move \"\\u001b[2J\"",
                        "That could be 2 or 3.",
                        "no move to take back",
                        "Say where",
                        "no name for a file")
                .containsOnlyOnce("Round ");
    }

    @Test
    void aHintPutsTheWinningMoveFirst() throws IOException {
        assertThat(play(BLUVARDY, "hint\n")).contains("after each:\n   2. Ysolde casts Star at Anselm: about ");
    }

    @Test
    void undoTakesBackTheComputersAnswerTooAndTheDice() throws IOException {
        Path undone = folder.resolve("undone.json");
        Path fresh = folder.resolve("fresh.json");

        assertThat(play(FUDGE, "roar\nundo\nsave " + undone + "\n"))
                .containsPattern("(?s)\nOsk (casts|passes).*Taken back");
        play(FUDGE, "save \"" + fresh + "\"\n");

        assertThat(undone).hasSameTextualContentAs(fresh);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bluvardy", "fudge", "planeswalker"})
    void aDuelInTwoSittingsEndsAsOneDoes(String system) {
        Path duel = Path.of("..", "examples", "duels", system + ".yaml");
        Path once = folder.resolve("once.json");
        Path twice = folder.resolve("twice.json");
        String moves = system.equals("bluvardy") ? "pass\n" : "1\n1\n";

        output(moves + moves, duel, "--seed", 5, "--strength", "apprentice", "--save", once);
        output(moves, duel, "--seed", 5, "--strength", "apprentice", "--save", twice);
        String half = read(twice);
        output(moves, twice, "--strength", "apprentice", "--save", twice);

        assertThat(read(twice)).isEqualTo(read(once)).isNotEqualTo(half);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bluvardy", "fudge", "planeswalker"})
    void theComputerPlaysAnExampleToItsEndAndASeedRepeatsIt(String system) {
        Object[] args = {
            Path.of("..", "examples", "duels", system + ".yaml"), "--watch", "--strength=apprentice", "--seed=1"
        };

        assertThat(output("", args))
                .containsPattern("(wins in round \\d+|It is a draw.*)\\.\n$")
                .isEqualTo(output("", args));
    }

    @Test
    void aSaveReplacesNothingUnasked() throws IOException {
        Path duel = write(FUDGE);
        Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");

        Run run = Run.typing("save " + notes + "\nsave " + duel + "\n", "duel", duel);

        assertThat(run.out()).containsSubsequence("notes.txt exists", "would overwrite");
        assertThat(run.code()).isEqualTo(1);
        assertThat(Run.error("duel", duel, "--save", notes)).contains("exists");
        assertThat(Run.error("duel", duel, "--save", duel, "--overwrite")).contains("would overwrite");
        assertThat(notes).hasContent("mine");
        assertThat(duel).hasContent(FUDGE);

        output("", duel, "--save", notes, "--overwrite");
        String saved = read(notes);
        assertThat(output("", notes, "--watch", "--strength", "beginner")).startsWith("Resuming ");
        assertThat(notes).hasContent(saved);
    }

    @Test
    void someoneElsesSaveIsKeptAndSoIsThisDuel() throws IOException {
        Path shared = folder.resolve("shared.json");
        Path other = folder.resolve("other.json");
        String duel = write(FUDGE).toString();
        var typed = new ByteArrayInputStream(("roar\nsave " + other + "\n").getBytes(StandardCharsets.UTF_8)) {
            @Override
            public synchronized int read(byte[] into, int from, int most) {
                if (pos == 0) {
                    output("", duel, "--seed", 9, "--save", shared, "--overwrite");
                }
                return super.read(into, from, most);
            }
        };
        var out = new ByteArrayOutputStream();

        int code = Spellwright.run(typed, out, out, "duel", duel, "--save", shared.toString());

        assertThat(out.toString(StandardCharsets.UTF_8)).containsSubsequence("Someone else has changed", "Saved to ");
        assertThat(code).isZero();
        assertThat(output("", shared)).doesNotContain("is crafting");
        assertThat(output("", other)).contains("is crafting Roar");
    }

    @Test
    void quitWarnsOnceOfUnsavedMoves() throws IOException {
        assertThat(play(FUDGE, "roar\nquit\nquit\nhelp\n"))
                .containsOnlyOnce("not saved as it stands")
                .doesNotContain("takes back");
    }

    @Test
    void aJournalResumesAndIsNotReplaced() throws IOException {
        Path save = folder.resolve("save.json");
        play(FUDGE, "roar\n", "--save", save);
        journalOf(DuelFormat.formats().readGame(Document.load(save).get()).get())
                .saveTo(save);

        assertThat(output("", save)).contains("is crafting Roar");
        assertThat(Run.error("duel", save, "--save", save)).contains("would overwrite");
    }

    @Test
    void anotherSavedGameIsNoDuel() {
        Path save = folder.resolve("campaign.json");
        Run.output("play", Run.SAMPLES.resolve("fudge.yaml"), "--save", save);

        assertThat(Run.error("duel", save)).contains("not a duel");
    }

    @Test
    void aRosterNeedsAPairAndASideNeedsADuelist() throws IOException {
        String roster = FUDGE + "  - {name: Pell, hitPoints: 5, power: 9}\n";

        assertThat(Run.error("duel", write(roster))).contains("--pair", "Mira, Osk, Pell");
        assertThat(Run.error("duel", write(FUDGE), "--as", "Pell")).contains("Mira, Osk");
        assertThat(play(roster, "", "--pair", "pell", "Osk", "--as", "osk"))
                .containsSubsequence("Pell (the computer, adept) against Osk (you).", "Pell passes", "Osk> ");
    }

    @Test
    void eachFaultOfAFileHasALine() throws IOException {
        assertThat(Run.error("duel", write(FUDGE.replace("Great", "Grate"))).lines())
                .hasSize(2)
                .allMatch(line -> line.contains("Grate"));
    }

    private static <S extends Scene> Document journalOf(Game<S> game) {
        return DuelFormat.formats().formatOf(game).write(Journal.of(game));
    }

    private Path write(String yaml) throws IOException {
        return Files.writeString(folder.resolve("duel.yaml"), yaml);
    }

    private static String read(Path file) {
        return Document.load(file).get().text();
    }

    private String play(String yaml, String typed, Object... options) throws IOException {
        List<Object> args = new ArrayList<>(List.of(options));
        args.add(0, write(yaml));
        return output(typed, args.toArray());
    }

    private static String output(String typed, Object... options) {
        List<Object> args = new ArrayList<>(List.of(options));
        args.add(0, "duel");
        Run run = Run.typing(typed, args.toArray());
        assertThat(run.err()).isEmpty();
        assertThat(run.code()).isZero();
        return run.out();
    }
}
