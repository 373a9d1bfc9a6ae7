package dev.spellwright.playground;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class DiceIT extends Browser {
    @Test
    void oddsAndMistakesAppearAsTheyAreTyped() {
        open("dice?f=3d6&f=1d20");
        retype(".formula input", "2d6ro<3");
        await(".note", "Write ro<=2 or ro<=3");
        assertThat(text(".note mark")).isEqualTo("r");

        retype(".formula input", "2d6");
        await(".note", "mean 7 ");
        assertThat(all(".series")).hasSize(2);
        find("#chart").sendKeys(Keys.HOME, Keys.ARROW_RIGHT);
        assertThat(find("#chart").getDomAttribute("aria-valuetext")).isEqualTo("Exactly 2: 2d6, 2.78%; 1d20, 5.00%");

        press("#roll");
        await("#rolls", "2d6 (");
        assertThat(Integer.parseInt(text(".die"))).isBetween(2, 12);
        assertThat(driver.getCurrentUrl()).endsWith("#dice?f=2d6&f=1d20");
    }

    @Test
    void aLinksTextStaysTextAndItsValuesAreUsed() {
        open("dice?@n=3&f=" + URLEncoder.encode("1d6[" + MARKUP + "] + @n", UTF_8) + "&f="
                + URLEncoder.encode(MARKUP, UTF_8));
        await(".note", "mean 6.5");
        awaitIdle();
        press("#roll");
        await("#rolls", "1d6");
        assertThat(text("#readout")).contains(MARKUP);
        assertThat(all("img")).isEmpty();
    }

    @Test
    void longWorkGivesWayToWhatIsTypedNext() {
        open("dice?f=300d100kh150");
        retype(".formula input", "1d4");
        await(".note", "mean 2.5 ");
        assertThat(text("#readout")).contains("25.00%");
    }
}
