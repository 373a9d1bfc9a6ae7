package dev.spellwright.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.planeswalker.PlaneswalkerGenerator;
import dev.spellwright.planeswalker.PlaneswalkerScene;
import dev.spellwright.planeswalker.PlaneswalkerSpell;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlaneswalkerFormatTest extends FormatLaws<PlaneswalkerScene> {
    PlaneswalkerFormatTest() {
        super(new PlaneswalkerGenerator(), JsonFormat.planeswalker());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1            | red, white | cost must be at least 2, one mana for each color, but was 1.
            1000000 1    | red        | cost must be from 1 to 1000000
            1            | red, red   | colors must all differ
            """)
    void aCostThatDoesNotFitItsColorsBlamesAKeyOfTheFile(String cost, String colors, String message) {
        Document file = Document.yaml("[{name: Lance, cost: " + cost + ", colors: [" + colors + "]}]");
        assertThat(JsonFormat.planeswalker()
                        .readAll(file, PlaneswalkerSpell.class)
                        .getLeft()
                        .message())
                .contains("[0]." + message.split(" ", 2)[0] + ":", message)
                .doesNotContain("amount");
    }
}
