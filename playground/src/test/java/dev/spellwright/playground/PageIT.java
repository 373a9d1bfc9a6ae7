package dev.spellwright.playground;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

class PageIT extends Browser {
    private static final int PHONE = 360;

    @Test
    void allOfItIsUnderOneAndAHalfMegabytesGzipped() throws IOException {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        try (Stream<Path> files = Files.list(PAGE)) {
            for (Path file : files.toList()) {
                try (OutputStream zipped = new GZIPOutputStream(all)) {
                    Files.copy(file, zipped);
                }
            }
        }
        assertThat(all.size()).isBetween(500_000, 1_500_000);
    }

    @Test
    void eachTabIsReachedByKeyboardFitsAPhoneAndNamesItsControls() {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", PHONE, "height", 740, "deviceScaleFactor", 1, "mobile", true));
        open("dice");
        for (String tab : List.of("dice", "duel", "balance")) {
            awaitIdle();
            assertThat(find("#" + tab).isDisplayed()).isTrue();
            assertThat((Long) driver.executeScript("return document.documentElement.scrollWidth"))
                    .isLessThanOrEqualTo(PHONE);
            assertThat(all("#" + tab + " :is(button, input, select, textarea)"))
                    .filteredOn(WebElement::isDisplayed)
                    .isNotEmpty()
                    .allSatisfy(
                            control -> assertThat(control.getAccessibleName()).isNotBlank());
            find("#" + tab + "-tab").sendKeys(Keys.ARROW_RIGHT);
        }
    }
}
