package dev.spellwright.playground;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class BalanceIT extends Browser {
    @BeforeEach
    void enter() {
        open("balance");
        await("#checked", "Bluvardy");
    }

    private String value(String selector) {
        return find(selector).getDomProperty("value");
    }

    @Test
    void aMistakeIsMarkedOnItsLine() {
        find("#sheet-text").sendKeys(Keys.chord(Keys.CONTROL, Keys.HOME), Keys.END, "\nBolt,two,damage 1");
        await("#sheet-faults", "two");
        assertThat(text(".editor mark")).isEqualTo("2");
        assertThat(find("#run").isEnabled()).isFalse();

        press("#reset");
        await("#checked", "Bluvardy");
        press("#fight");
        await("#prompt", "Your move");
    }

    @Test
    void aLongReportShowsProgressAndCanBeStopped() {
        press("#run");
        await(() -> find("#progress").getDomAttribute("value") != null);
        press("#cancel");
        assertThat(find("#running").isDisplayed()).isFalse();
    }

    @Test
    void aSpreadsheetGivesTheJvmsReportAndItsTextStaysText() throws IOException {
        String sheet =
                "name;power;complexity;effects\r\nÉclair;2;Fair;damage 2d6\r\n" + MARKUP + ";1;Fair;damage 4\r\n";
        Path file = Files.writeString(folder.resolve("spells.csv"), sheet, UTF_16);
        find("#balance-file").sendKeys(file.toString());
        await(() -> find("#results").isDisplayed());

        assertThat(find("#report").getDomAttribute("srcdoc"))
                .isEqualTo(Asking.text(
                        Asking.ask("balance", "The duel file", value("#duel-text"), sheet, value("#effort"), ""),
                        "/html"));
        driver.switchTo().frame(find("#report"));
        assertThat(find("body").getText()).contains("Éclair", MARKUP);
        assertThat(all("img")).isEmpty();
    }
}
