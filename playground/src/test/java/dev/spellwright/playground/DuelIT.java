package dev.spellwright.playground;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Game;
import dev.spellwright.duel.DuelFormat;
import dev.spellwright.json.Document;
import dev.spellwright.narration.DuelStanding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DuelIT extends Browser {
    @BeforeEach
    void enter() {
        open("duel");
        await("#prompt", "Your move");
    }

    private void act(String selector) {
        press(selector);
        awaitIdle();
    }

    private void assertThatItsSaveOpensOnTheJvm(String system) {
        Path save = folder.resolve(system + "-duel.json");
        press("#save");
        await(() -> Document.load(save).flatMap(DuelFormat.formats()::readGame).isRight());
        Game<?> game = DuelFormat.formats().readGame(Document.load(save).get()).get();
        assertThat(DuelStanding.of(game).mkString("\n")).isEqualTo(text("#standing"));
    }

    @Test
    void aVerseIsJudgedAsItIsTypedAndTheDuelOutlastsAReload() {
        String opening = text("#standing");
        press(".cast");
        find("#verse").sendKeys("I call the night\nand bring the orange");
        await("#verdict", "night / orange: no rhyme");
        assertThat(find("#speak").isEnabled()).isFalse();
        press("#rhymes button");
        await("#verdict", "perfect");
        act("#speak");

        String later = text("#standing");
        assertThat(later).contains("Round 2");
        assertThat(driver.switchTo().activeElement().getDomAttribute("class")).isEqualTo("cast");
        assertThatItsSaveOpensOnTheJvm("bluvardy");

        driver.navigate().refresh();
        await("#standing", later);
        assertThat(text("#chronicle")).contains("casts");
        act("#undo");
        assertThat(text("#standing")).isEqualTo(opening);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fudge", "planeswalker"})
    void aDuelIsPlayedToItsEnd(String system) {
        act("#systems [value=" + system + "]");
        act("#hint");
        act(".hinted");
        while (text("#prompt").startsWith("Your move")) {
            act("#moves button:last-child");
            assertThat(text("#duel-fault")).isEmpty();
        }
        assertThat(text("#prompt")).isIn("Victory", "Defeat", "A draw");
        assertThatItsSaveOpensOnTheJvm(system);
    }

    @Test
    void aFileAndItsLinkCarryTheDuelAndTheirTextStaysText() throws IOException {
        Path file = Files.writeString(folder.resolve("duel.yaml"), """
                system: Planeswalker
                spells: [{name: 'NAME', cost: '{0}', effects: damage 1}]
                casters:
                  - {name: 'NAME', hitPoints: 9, will: 2, colors: [red], spells: ['NAME']}
                  - {name: Bo, hitPoints: 9, will: 2, colors: [red]}
                """.replace("NAME", MARKUP));
        find("#duel-file").sendKeys(file.toString());
        await("#prompt", MARKUP);
        awaitIdle();
        act(".cast");
        String standing = text("#standing");
        assertThat(text("#chronicle")).contains(MARKUP + " casts " + MARKUP);
        assertThat(all("img")).isEmpty();

        press("#duel-link");
        await(() -> find("#link").isDisplayed());
        String link = find("#link").getDomProperty("value");
        driver.executeScript("localStorage.clear()");
        driver.get("about:blank");
        driver.get(link);
        await("#standing", standing);
        assertThat(all("img")).isEmpty();

        driver.get(link.substring(0, link.length() - 20));
        await("#duel-fault", "cut short");
        assertThat(text("#standing")).isEqualTo(standing);
    }
}
