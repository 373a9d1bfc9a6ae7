package dev.spellwright.json;

import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.bluvardy.CasterClass;
import dev.spellwright.bluvardy.Staleness;
import dev.spellwright.core.Cast;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Game;
import dev.spellwright.core.Journal;
import dev.spellwright.core.dice.Dice;
import org.junit.jupiter.api.Test;

class LongJournalTest {
    private static final JsonFormat<BluvardyScene> FORMAT = JsonFormat.bluvardy();

    static Journal<BluvardyScene> casts(int count, int spellsKnown) {
        var ysolde = BluvardyCaster.builder()
                .name("Ysolde")
                .casterClass(CasterClass.MAGIC_USER)
                .mana(1_000_000);
        for (int i = 0; i < spellsKnown; i++) {
            ysolde.knows(BluvardySpell.of("Light " + i, 1).withData("text", "A long description. ".repeat(10)));
        }
        var journal = Journal.of(Game.of(
                Bluvardy.standard().withStaleness(Staleness.SAME_WORDS),
                BluvardyScene.of(ysolde.build()),
                Dice.seeded(1)));
        for (int i = 0; i < count; i++) {
            journal = accepted(journal.cast(
                    Cast.of("Ysolde", "Light 0").saying("Out of the " + word(i) + " night / give me some light")));
        }
        return journal;
    }

    private static String word(int number) {
        return (number < 26 ? "" : word(number / 26)) + (char) ('a' + number % 26);
    }

    @Test
    void aHundredThousandCastsWouldFitHoweverManySpellsTheCasterKnows() {
        int each = (FORMAT.write(casts(200, 30)).text().length()
                        - FORMAT.write(casts(100, 30)).text().length())
                / 100;

        assertThat(each * 100_000L).isLessThan(Document.MAX_LENGTH);
    }

    @Test
    void loadedStepsShareWhatDidNotChange() {
        var journal = casts(5, 3);

        var loaded = accepted(FORMAT.readJournal(FORMAT.write(journal)));

        assertThat(loaded).isEqualTo(journal);
        assertThat(((CastResult) loaded.entries().last().result()).spell())
                .isSameAs(((CastResult) loaded.entries().head().result()).spell());
    }

    @Test
    void aDamagedStepGivesItsLineAndPath() {
        String text = FORMAT.write(casts(3, 1)).text();
        String damaged = text.replace("\"caster\":[\"Ysolde\"", "\"caster\":[\"Anselm\"");
        long line = text.substring(0, text.indexOf("\"caster\":[")).lines().count();

        assertThat(refused(FORMAT.readJournal(Document.json(damaged)), JsonReason.IMPOSSIBLE_VALUE)
                        .message())
                .contains("line " + line + ", at $.steps[1].result.caster", "earlier step");
        refused(FORMAT.readJournal(Document.json(text.replace("\"d20\",", ""))), JsonReason.IMPOSSIBLE_VALUE);
        refused(FORMAT.readJournal(Document.json(text.replace("\"d20\",", "\"d20\" "))), JsonReason.MALFORMED_DOCUMENT);
    }
}
