package dev.spellwright.json;

import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.bluvardy.BluvardyEvent;
import dev.spellwright.bluvardy.BluvardyGenerator;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.RhymeScheme;
import dev.spellwright.bluvardy.Staleness;
import dev.spellwright.bluvardy.verse.RhymeGrade;
import dev.spellwright.core.Cast;
import dev.spellwright.core.Game;
import dev.spellwright.core.MagicSystem;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class BluvardyFormatTest extends FormatLaws<BluvardyScene> {
    private static final JsonFormat<BluvardyScene> FORMAT = JsonFormat.bluvardy();
    private static final Cast MEND = Cast.of("Anselm", "Mend");

    BluvardyFormatTest() {
        super(new BluvardyGenerator(), FORMAT);
    }

    private static Document released(String path) {
        return accepted(Document.load(Path.of("src/test/resources", path)));
    }

    private static Game<BluvardyScene> savedAndLoaded(Game<BluvardyScene> game) {
        return accepted(FORMAT.readGame(FORMAT.write(game)));
    }

    private static boolean isStale(Game<BluvardyScene> game, String verse) {
        return accepted(game.cast(MEND.saying(verse)))
                .result()
                .event(BluvardyEvent.StaleCouplet.class)
                .isDefined();
    }

    @Test
    void aReleasedGameKeepsItsRuleAndItsSpentCouplets() {
        Game<BluvardyScene> game = savedAndLoaded(accepted(FORMAT.readGame(released("saves/1/bluvardy.json"))));
        Game<BluvardyScene> later = accepted(game.cast(MEND.saying("Ease the pain / rise up again")))
                .game();

        assertThat(isStale(later, "Knit the bone / still the groan")).isTrue();
        assertThat(isStale(later, "Ease your pain / rise up again")).isFalse();
        assertThat(accepted(FORMAT.readJournal(released("recordings/bluvardy.json")))
                        .start()
                        .system())
                .isEqualTo(Bluvardy.standard().withLeastGrade(RhymeGrade.NEAR).withStaleness(Staleness.SAME_WORDS));
    }

    @Test
    void underTheStandardRuleALightEditIsStillStaleAfterALoad() {
        Game<BluvardyScene> old = accepted(FORMAT.readGame(released("saves/1/bluvardy.json")));
        Game<BluvardyScene> game = Game.of(Bluvardy.standard(), old.scene(), old.dice());
        Game<BluvardyScene> later = savedAndLoaded(accepted(game.cast(MEND.saying("Ease the pain / rise up again")))
                .game());

        assertThat(isStale(later, "Knit the bone / still the groan")).isTrue();
        assertThat(isStale(later, "Ease your pain / rise up again")).isTrue();
    }

    @Test
    void aScenarioOfAnyAgeGetsTheStandardUnlessItNamesASwitch() {
        assertThat(rulesOf("version: 1, houseRules: {overcasting: capped}")).isEqualTo(Bluvardy.standard());
        assertThat(rulesOf("houseRules: {staleness: end words, rhymeScheme: alternate}"))
                .isEqualTo(
                        Bluvardy.standard().withStaleness(Staleness.END_WORDS).withRhymeScheme(RhymeScheme.ALTERNATE));
    }

    private static MagicSystem<BluvardyScene> rulesOf(String keys) {
        return accepted(FORMAT.readScenario(Document.yaml("{system: Bluvardy, actions: [], " + keys + "}")))
                .system();
    }
}
