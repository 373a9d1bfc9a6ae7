package dev.spellwright.narration;

import dev.spellwright.core.text.Text;
import java.util.Locale;

/** What a line beneath an action tells. */
enum Label {
    VERSE,
    CHANCE,
    ROLL,
    CHECK,
    RESULT,
    EFFECT,
    EVENT,
    COST,
    GAIN,
    TIME,
    REFUSED;

    private static final int WIDTH = 8;

    String line(String text) {
        return "  " + name().toLowerCase(Locale.ROOT) + " ".repeat(WIDTH - name().length()) + Text.oneLine(text);
    }
}
