package dev.spellwright.cli;

import static dev.spellwright.cli.Run.error;
import static dev.spellwright.cli.Run.output;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class DiceCommandsTest {
    @Test
    void aRollWithoutASeedSaysHowToRepeatIt() {
        String[] lines = output("roll", "10d100", "+", "2", "--times", 3).split("\n", 2);
        String seed = lines[0].replace("Repeat this run with --seed ", "");

        assertThat(lines[1]).hasLineCount(3).isEqualTo(output("roll", "10d100+2", "--times", 3, "--seed", seed));
        assertThat(output("--seed", seed, "roll", "10d100+2", "--times=3")).isEqualTo(lines[1]);
        assertThat(lines[1].lines()).doesNotHaveDuplicates();
    }

    @Test
    void mistakesGoToStandardError() {
        assertThat(error("roll", "4d6r1")).contains("ro<=");
        assertThat(error("roll", "d6", "--times", 0)).contains("--times must be from 1");
        assertThat(error("roll", "d6", "--sede", 1)).contains("Unknown option: --sede");
        assertThat(error("odds", "10000d10000")).contains("work limit", "--work-limit 10");
        assertThat(error("odds", "1d20", "+", "5")).startsWith("In \"+\": ").contains("Put quotes");
        assertThat(error("odds", "d6", "--chart", "odds.gif")).contains(".png");
        assertThat(error("odds", "d6", "--chart", "no/such/odds.png")).contains("folder does not exist");
        assertThat(error("\033[2J")).doesNotContain("\033");
    }

    @Test
    void oddsAreAHistogram() {
        assertThat(output("odds", "2d2")).isEqualTo("""
                2d2: from 2 to 4, mean 3.000, median 3, standard deviation 0.707
                total  chance  at least
                    2     25%      100%  ######################
                    3     50%       75%  ############################################
                    4     25%       25%  ######################
                """);
        assertThat(output("odds", "1000d6").lines()).hasSizeBetween(30, 42);
    }

    @Test
    void oddsAreCsvInWhichNoTextIsAFormula() {
        assertThat(output("odds", "-d2", "--format", "CSV")).isEqualTo("""
                expression,total,chance,numerator,denominator
                '-1d2,-2,0.5,1,2
                '-1d2,-1,0.5,1,2
                """);
    }

    @Test
    void aLongFractionInCsvStaysTwoNumbers() {
        assertThat(output("odds", "30d6", "--format", "csv"))
                .contains(",1,221073919720733357899776\n")
                .doesNotContain("'");
    }

    @Test
    void oddsAreJson() {
        assertThat(output("odds", "2d20kh1", "--format", "json"))
                .startsWith(
                        "[{\"expression\":\"2d20kh1\",\"min\":1,\"max\":20,\"mean\":13.825,\"exactMean\":\"553/40\",")
                .endsWith("{\"total\":20,\"chance\":0.0975,\"exactChance\":\"39/400\"}]}]\n");
    }

    @Test
    void oddsAreDrawn(@TempDir Path folder) throws IOException {
        Path chart = folder.resolve("odds.png");

        output("odds", "3d6", "4d6kh3", "7", "--chart", chart);

        assertThat(ImageIO.read(chart.toFile()).getWidth()).isEqualTo(960);
    }

    @Test
    void aMillionTotalsAreDrawnInLittleMemory(@TempDir Path folder) throws Exception {
        Path chart = folder.resolve("odds.png");

        Run run = Run.inOwnJvm(List.of("-Xmx256m"), Map.of(), "odds", "d1000000", "--chart", chart);

        assertThat(run.code()).as(run.err()).isZero();
        assertThat(ImageIO.read(chart.toFile()).getWidth()).isEqualTo(960);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aChartWithNoFontsSaysWhatToInstall(@TempDir Path folder) throws Exception {
        Path noFonts = Files.writeString(folder.resolve("fonts.conf"), "<fontconfig/>");

        Run run = Run.inOwnJvm(
                List.of("-Duser.home=" + folder),
                Map.of("FONTCONFIG_FILE", noFonts.toString()),
                "odds",
                "d6",
                "--chart",
                folder.resolve("odds.png"));

        assertThat(run.code()).isOne();
        assertThat(run.err()).contains("finds no fonts", "Install").doesNotContain("\tat ");
    }

    @Test
    void namesAreSet() {
        assertThat(output("roll", "1d20+@mod", "--set", "mod=-3", "--seed", 1))
                .endsWith(" = "
                        + (Integer.parseInt(output("roll", "1d20", "--seed", 1).replaceAll(".* = |\n", "")) - 3)
                        + "\n");
        assertThat(output("odds", "2d@hit-die", "d4+@spell.level", "--set", "@hit-die=8", "--set=spell.level = +2"))
                .contains(": from 2 to 16, mean 9.000", ": from 3 to 6, mean 4.500");
    }

    @Test
    void aNameThatIsSetWronglyIsPointedOut() {
        assertThat(error("roll", "1d20+@mod", "--set", "mdo=3")).contains("@mod has no value", "--set mod=N");
        assertThat(error("odds", "1d20+@mod")).contains("--set mod=N");
        assertThat(error("roll", "1d20+@mod", "--set", "mod=1d4")).contains("a whole number");
        assertThat(error("roll", "1d20+@mod", "--set", "mod=1", "--set", "mod=2"))
                .contains("mod twice");
        assertThat(Run.of("roll", "1d20", "--set", "mod=3").err()).contains("--set mod changes nothing");
    }

    @Test
    void helpHasExamples() {
        assertThat(output("--help")).contains("Examples:", "spellwright roll 4d6kh3", "simulate");
        assertThat(output("play", "--help")).contains("Examples:", "--resume campaign.json");
    }
}
