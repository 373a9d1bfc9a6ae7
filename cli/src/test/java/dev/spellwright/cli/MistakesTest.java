package dev.spellwright.cli;

import static dev.spellwright.cli.Run.error;
import static dev.spellwright.cli.Run.output;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MistakesTest {
    private static final String FUDGE = """
            system: Fudge
            spells: [{name: Fog, power: 2, complexity: Fair, lasting: true}, {name: Doom, power: 2, complexity: Fair, difficulty: 6, lasting: true}]
            casters:
              - {name: Mira, magic: Great, power: 20, spells: [Fog, Doom], memorized: [{name: Fog, device: flint}, {name: Doom, device: bone}]}
              - {name: Brother Osk, magic: Good, power: 20}
            """;
    private static final String PLANESWALKER = """
            system: Planeswalker
            spells: [{name: Bolt, cost: 9R}]
            casters:
              - {name: Kessa, will: 3, colors: [red], spells: [Bolt]}
              - {name: Thorn, will: 3, colors: [red]}
            """;
    private static final String BLUVARDY = """
            system: Bluvardy
            spells: [{name: Glow, level: 1}, {name: Wish, level: 9}]
            casters:
              - {name: Ada, casterClass: cleric, mana: 9, spells: [Glow, Wish]}
            # The actions are on the same lines in each system.
            """;
    private static final String FOG = "cast, caster: Mira, spell: Fog";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            F | cast, caster: Mira, spell: Fog                    | dispel, caster: Mira, effect: Fgo       | no effect named Fgo
            F | cast, caster: Mira, spell: Fog                    | end effect, effect: Fgo                 | no effect named Fgo
            F | cast, caster: Mira, spell: Fog                    | lose device, caster: Mira, device: flnt | flnt
            F | cast, caster: Mira, spell: Fog                    | join, caster: {name: mira}              | already a caster
            F | cast, caster: Mira, spell: Fog                    | counterspell, counterer: Brother Osk    | held open
            F | cast, caster: Mira, spell: Fog, timing: held open | pass time, time: {rounds: 1}            | held open
            F | cast, caster: Mira, spell: Fog                    | decline, rival: Mira                    | challenged
            P | start combat                                      | end turn, caster: Thorn                 | Kessa's turn
            P | start combat                                      | start combat                            | already under way
            B | new session                                       | cast, caster: Ada, spell: Wish, verse: a cat / a hat | level 9
            B | new session                                       | cast, caster: Ada, spell: Glow, verse: a cat         | lines
            """)
    void whatNoDieDecidesStopsThePlayAtItsLine(char system, String first, String second, String cause)
            throws IOException {
        Path file = scenario(system == 'F' ? FUDGE : system == 'P' ? PLANESWALKER : BLUVARDY, "seed: 1", first, second);
        Path save = folder.resolve("campaign.json");

        assertThat(error("play", file, "--save", save)).contains("s.yaml, line 9, at $.actions[1]: ", cause);
        assertThat(save).doesNotExist();
        assertThat(error("simulate", file, "--runs", 100)).contains("s.yaml, line 9, at $.actions[1]: ", cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -1,-1,-1,0                 | cast, caster: Mira, spell: Fog                    | end effect, effect: Fog
            -1,-1,-1,0                 | cast, caster: Mira, spell: Fog, timing: held open | close cast
            -1,-1,-1,-1,0,0,0,0,0,0,0,0 | cast, caster: Mira, spell: Fog                   | cast, caster: Mira, spell: Doom
            """)
    void whatOtherDiceWouldAllowIsPartOfTheGame(String faces, String first, String second) throws IOException {
        assertThat(output("play", scenario(FUDGE, "faces: [" + faces + "]", first, second)))
                .contains("  refused ");
    }

    @Test
    void oneChanceInHalfAMillionIsStillAChance() throws IOException {
        // Doom needs +4 on 4dF, and its third effect needs that three times.
        String doom = "cast, caster: Mira, spell: Doom";

        assertThat(output("play", scenario(FUDGE, "seed: 1", doom, doom, doom, "end effect, effect: Doom 3")))
                .contains("  refused There is no effect named Doom 3");
    }

    @Test
    void aStunDoesNotHideAMisspelling() throws IOException {
        Path file = scenario(FUDGE, "faces: [-1,-1,-1,-1,0,0,0,0,0,0,0,0]", FOG, "dispel, caster: Mira, effect: Fgo");

        assertThat(error("play", file)).contains("no effect named Fgo");
    }

    @Test
    void norDoesAShortageThatOtherDiceWouldBring() throws IOException {
        Path file = scenario(
                FUDGE,
                "faces: [1,1,1,1, -1,-1,-1,-1, 1,1,1,1, -1,-1,-1,-1]",
                "power projection, challenger: Mira, rival: Brother Osk, powerPerRound: 5",
                FOG + ", counters: [{counterer: Oks}]");

        assertThat(error("play", file)).contains("no caster named Oks");
    }

    @Test
    void fallingShortOfManaOrRhymeIsPartOfTheGame() throws IOException {
        assertThat(output(
                        "play", scenario(BLUVARDY, "seed: 1", "cast, caster: Ada, spell: Glow, verse: a cat / a dog")))
                .contains("  refused Couplet 1");
        assertThat(output(
                        "play",
                        scenario(PLANESWALKER, "faces: [1,1,1,1]", "start combat", "cast, caster: Kessa, spell: Bolt")))
                .contains("  refused ", "short of");
    }

    @ParameterizedTest
    @CsvSource({"Mria, Mira", "Míra, Mira", "Mirra, Mira", "Osk, Brother Osk", "brothr osc, Brother Osk"})
    void aTargetThatIsNearlyACasterIsPointedOutOnce(String target, String meant) throws IOException {
        Path file = scenario(FUDGE, "seed: 1", FOG + ", target: " + target, FOG + ", target: " + target);

        for (Run run : new Run[] {Run.of("play", file), Run.of("simulate", file, "--runs", 10)}) {
            assertThat(run.code()).isZero();
            assertThat(run.err())
                    .hasLineCount(1)
                    .contains("$.actions[0]: the target " + target, "Did you mean " + meant + "?");
        }
    }

    @ParameterizedTest
    @CsvSource({"MIRA", "the door", "Mira's hat", "Moat"})
    void anyOtherTargetIsNot(String target) throws IOException {
        assertThat(output("play", scenario(FUDGE, "seed: 1", FOG + ", target: " + target)))
                .contains("casts Fog at ");
    }

    @Test
    void facesThatGoUnusedArePointedOut() throws IOException {
        Path file = scenario(FUDGE, "faces: [0, 0, 0, 0, 1, -1]", FOG);

        assertThat(Run.of("play", file).err()).endsWith("s.yaml: 2 faces went unused: 1, -1\n");
        assertThat(Run.of("simulate", file, "--runs", 10).err()).contains("its faces are ignored");
    }

    private Path scenario(String table, String dice, String... actions) throws IOException {
        String steps = Stream.of(actions)
                .map(action -> "  - {action: " + action + "}\n")
                .collect(Collectors.joining());
        return Files.writeString(folder.resolve("s.yaml"), table + dice + "\nactions:\n" + steps);
    }
}
