package dev.spellwright.playground;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.logging.Level;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.FluentWait;

/** The built page, opened from its file in a Chromium of its own. Any error in the console fails the test. */
abstract class Browser {
    static final Path PAGE = Path.of("target/page").toAbsolutePath();
    static final String MARKUP = "<img src=x onerror=alert(1)>";

    ChromeDriver driver;

    @TempDir
    Path folder;

    @BeforeEach
    void start() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium"))
                .addArguments("--headless", "--window-size=1280,1000", "--disable-dev-shm-usage")
                .addArguments("--disable-background-networking", "--disable-component-update")
                .addArguments("--force-prefers-reduced-motion")
                .setExperimentalOption("prefs", Map.of("download.default_directory", folder.toString()));
        // Chromium will not start its sandbox as root.
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
    }

    @AfterEach
    void stop() {
        try {
            assertThat(driver.manage().logs().get(LogType.BROWSER).getAll())
                    .noneMatch(entry -> entry.getLevel().equals(Level.SEVERE));
        } finally {
            driver.quit();
        }
    }

    private static File onPath(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(directory -> Path.of(directory, program))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(program + " is not on the PATH. On Debian, install"
                        + " the packages chromium and chromium-driver."))
                .toFile();
    }

    void open(String fragment) {
        driver.get(PAGE.resolve("index.html").toUri() + "#" + fragment);
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    List<WebElement> all(String selector) {
        return driver.findElements(By.cssSelector(selector));
    }

    /** Read in one step, since the page may replace an element between two. */
    String text(String selector) {
        return (String)
                driver.executeScript("return document.querySelector(arguments[0])?.textContent ?? ''", selector);
    }

    /** By keyboard, so that every control that a test uses is known to work without a mouse. */
    void press(String selector) {
        find(selector).sendKeys(Keys.ENTER);
    }

    void retype(String selector, String text) {
        find(selector).sendKeys(Keys.chord(Keys.CONTROL, "a"), text);
    }

    void await(String selector, String text) {
        await(() -> text(selector).contains(text));
    }

    void await(BooleanSupplier condition) {
        new FluentWait<>(condition)
                .withTimeout(Duration.ofSeconds(90))
                .pollingEvery(Duration.ofMillis(50))
                .withMessage(() -> "the page, which says: " + find("body").getText())
                .until(BooleanSupplier::getAsBoolean);
    }

    void awaitIdle() {
        await(() -> all("[aria-busy=true]").isEmpty());
    }
}
