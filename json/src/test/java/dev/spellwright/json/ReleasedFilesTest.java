package dev.spellwright.json;

import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.bluvardy.BluvardyEvent;
import dev.spellwright.core.Cast;
import dev.spellwright.core.Game;
import dev.spellwright.core.Journal;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Scene;
import dev.spellwright.fudge.duel.CloseCast;
import dev.spellwright.planeswalker.DeclineToPrepare;
import dev.spellwright.planeswalker.PlaceRemainder;
import dev.spellwright.planeswalker.mana.Color;
import dev.spellwright.planeswalker.mana.Mana;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that a release wrote. Never edit or regenerate them: if one fails, so will the files that users have. */
class ReleasedFilesTest {
    private static final JsonFormats FORMATS = JsonFormats.standard();

    @ParameterizedTest
    @ValueSource(strings = {"bluvardy", "fudge", "planeswalker"})
    void aSavedGameOpensWhole(String system) {
        Document saved = save(system);

        assertThat(lines(FORMATS.write(accepted(FORMATS.readGame(saved))))).containsSubsequence(lines(saved));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bluvardy", "fudge", "planeswalker"})
    void aSeedStillGivesTheRecordedGame(String system) {
        playAgain(accepted(FORMATS.readJournal(file("recordings", system + ".json"))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bluvardy", "fudge", "planeswalker"})
    void aGameAndAJournalOfVersionTwoOpenWhole(String system) {
        Document saved = file("saves/2", system + ".json");
        Journal<?> journal = accepted(FORMATS.readJournal(file("saves/2", system + "-journal.json")));

        assertThat(lines(FORMATS.write(accepted(FORMATS.readGame(saved))))).containsSubsequence(lines(saved));
        playAgain(journal);
    }

    @Test
    void aSavedSessionRemembersWhoSaidWhat() {
        var game = accepted(JsonFormat.bluvardy().readGame(save("bluvardy")));
        String verse = "Knit the bone / still the groan";

        assertThat(accepted(game.preview(Cast.of("Anselm", "Mend").saying(verse)))
                        .certainEvents())
                .containsExactly(new BluvardyEvent.StaleCouplet(1, verse));
        assertThat(accepted(game.preview(Cast.of("Ýsolde", "Unlock").saying(verse)))
                        .chance())
                .hasToString("2/5");
    }

    @Test
    void aSavedCastIsStillHeldOpen() {
        var closed =
                accepted(accepted(JsonFormat.fudge().readGame(save("fudge"))).play(CloseCast.of()));

        assertThat(closed.result().outcome()).isEqualTo(Outcome.SUCCESS);
        assertThat(closed.result().target()).containsExactly("Osk");
    }

    @Test
    void aSavedTurnStillWaitsForItsChoices() {
        var placed = accepted(accepted(JsonFormat.planeswalker().readGame(save("planeswalker")))
                .play(PlaceRemainder.of("Thorn", Color.BLUE)));

        assertThat(accepted(placed.game().play(DeclineToPrepare.of("Thorn")))
                        .game()
                        .scene()
                        .casters()
                        .get("Thorn")
                        .pool())
                .isEqualTo(new Mana(0, 4, 3, 0, 3, 0));
    }

    /** From the seed, where a journal's own replay would use the recorded faces. */
    private static <S extends Scene> void playAgain(Journal<S> recorded) {
        Game<S> game = recorded.start();
        assertThat(recorded.entries().size()).isGreaterThan(10);
        for (Journal.Entry<S> entry : recorded.entries()) {
            var step = accepted(game.play(entry.action()));
            assertThat(new Journal.Entry<>(entry.action(), step.rolls(), step.result()))
                    .isEqualTo(entry);
            game = step.game();
        }
        assertThat(game).isEqualTo(recorded.game());
    }

    /** A later release may add keys and raise the version, but may lose nothing. */
    private static List<String> lines(Document document) {
        return document.text()
                .lines()
                .filter(line -> !line.contains("\"version\""))
                .map(line -> line.replaceFirst(",$", ""))
                .toList();
    }

    private static Document save(String system) {
        return file("saves/1", system + ".json");
    }

    private static Document file(String folder, String name) {
        return accepted(Document.load(Path.of("src/test/resources", folder, name)));
    }
}
