package dev.spellwright.json;

import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.bluvardy.BluvardyReason;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.bluvardy.CasterClass;
import dev.spellwright.bluvardy.verse.Rhyme;
import dev.spellwright.bluvardy.verse.RhymeGrade;
import dev.spellwright.bluvardy.verse.RhymeJudge;
import dev.spellwright.core.Cast;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Game;
import dev.spellwright.core.Journal;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Reason;
import dev.spellwright.core.Result;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.notation.NotationReason;
import dev.spellwright.fudge.FudgeReason;
import dev.spellwright.planeswalker.PlaneswalkerReason;
import dev.spellwright.planeswalker.mana.ManaReason;
import io.vavr.collection.List;
import java.security.SecureRandom;
import org.junit.jupiter.api.Test;

class SavedGameTest {
    private static final JsonFormat<BluvardyScene> FORMAT = JsonFormat.bluvardy();
    private static final BluvardyCaster YSOLDE = BluvardyCaster.builder()
            .name("Ysolde")
            .casterClass(CasterClass.MAGIC_USER)
            .mana(10)
            .knows(BluvardySpell.of("Light", 1))
            .build();
    private static final Cast CAST = Cast.of("Ysolde", "Light").saying("Out of the night / give me some light");

    private final Game<BluvardyScene> game =
            Game.of(Bluvardy.standard(), BluvardyScene.of(YSOLDE), Dice.seeded(Long.MIN_VALUE));

    @Test
    void theHostsGeneratorIsSuppliedOrTheLoadIsRefused() {
        Dice secure = Dice.from(new SecureRandom());
        Document saved = FORMAT.write(game.withDice(secure));

        assertThat(refused(FORMAT.readGame(saved), JsonReason.HOST_PART_NEEDED).message())
                .contains("$.dice", "generator", "withHostDice");
        assertThat(accepted(JsonFormats.standard().withHostDice(secure).readGame(saved)))
                .isEqualTo(game.withDice(secure));
        assertThat(accepted(FORMAT.withHostDice(secure).readGame(FORMAT.write(game))))
                .isEqualTo(game);
    }

    @Test
    void theHostsJudgeIsSuppliedOrTheLoadIsRefused() {
        RhymeJudge lenient = couplet -> Rhyme.of(couplet, RhymeGrade.PERFECT);
        var judged = Game.of(Bluvardy.standard().withJudge(lenient), game.scene(), game.dice());
        Document saved = FORMAT.write(judged);

        assertThat(refused(FORMAT.readGame(saved), JsonReason.HOST_PART_NEEDED).message())
                .contains("rhyme judge");
        assertThat(accepted(JsonFormat.bluvardy(lenient).readGame(saved))).isEqualTo(judged);
        assertThat(accepted(JsonFormat.bluvardy(lenient).readGame(FORMAT.write(game))))
                .isEqualTo(game);
    }

    @Test
    void scriptedDiceKeepTheirUnusedFaces() {
        var played =
                accepted(game.withDice(Dice.scripted(4, 19, -1)).cast(CAST)).game();

        assertThat(accepted(FORMAT.readGame(FORMAT.write(played))).dice()).isEqualTo(Dice.scripted(19, -1));
    }

    @Test
    void aNewerVersionIsRefusedByNameWhateverElseItHolds() {
        Document newer =
                Document.json("{\"format\": \"spellwright game\", \"version\": 3, \"system\": \"Runes\", \"x\": 1}");

        assertThat(refused(JsonFormats.standard().readGame(newer), JsonReason.NEWER_VERSION)
                        .message())
                .isEqualTo("The text is in format version 3, and this release reads up to version 2. Upgrade"
                        + " Spellwright to open it.");
        refused(FORMAT.readGame(newer), JsonReason.NEWER_VERSION);
    }

    @Test
    void aFileOfAnotherKindOrSystemSaysSo() {
        assertThat(refused(FORMAT.readJournal(FORMAT.write(game)), JsonReason.WRONG_VALUE)
                        .message())
                .contains("spellwright journal", "spellwright game");
        assertThat(refused(JsonFormat.fudge().readGame(FORMAT.write(game)), JsonReason.WRONG_VALUE)
                        .message())
                .contains("$.system", "Fudge", "Bluvardy");
    }

    @Test
    void anEditedJournalLoadsAndItsReplayNamesTheStep() {
        Journal<BluvardyScene> journal = accepted(
                accepted(Journal.of(game.withDice(Dice.scripted(3, 17))).cast(CAST))
                        .cast(CAST.saying("Out of the dark / give me a spark")));
        String edited = FORMAT.write(journal).text().replace("\"d20\",[17]", "\"d20\",[2]");

        var loaded = accepted(JsonFormats.standard().readJournal(Document.json(edited)));

        assertThat(refused(loaded.replay(), CoreReason.REPLAY_DIFFERS).message())
                .startsWith("Step 2 ");
    }

    @Test
    void anyTextOfTheHostsSurvivesAndStaysText() {
        String odd = "\033[2J\u009b\u2028\u202e\ud800 \"é🔥\\";
        var noted = Game.of(
                game.system(), BluvardyScene.of(YSOLDE.withName(odd).withData(odd.repeat(9000), odd)), game.dice());

        Document saved = FORMAT.write(noted);

        assertThat(accepted(FORMAT.readGame(saved))).isEqualTo(noted);
        assertThat(saved.text())
                .doesNotContain("\033", "\u009b", "\u2028", "\u202e", "\ud800")
                .contains("é🔥");
    }

    @Test
    void aGameThatCouldNeverBeLoadedIsNotWritten() {
        var huge = BluvardyScene.of(YSOLDE.withData("notes", "x".repeat(Document.MAX_LENGTH)));

        assertThatThrownBy(() -> FORMAT.write(huge)).hasMessageContaining("over the limit");
    }

    @Test
    void aClientReadsTheResultOfACastWithItsSummary() {
        CastResult result = accepted(game.cast(CAST)).result();
        Document sent = FORMAT.write(result);

        assertThat(sent.text()).contains("\"summary\": \"" + result.summary());
        assertThat(accepted(FORMAT.read(sent, CastResult.class))).isEqualTo(result);
        refused(
                FORMAT.read(FORMAT.write(Result.builder().build(Outcome.DRAW)), CastResult.class),
                JsonReason.IMPOSSIBLE_VALUE);
    }

    @Test
    void noTwoReasonsShareACode() {
        List<Reason[]> all = List.of(
                CoreReason.values(),
                NotationReason.values(),
                JsonReason.values(),
                BluvardyReason.values(),
                FudgeReason.values(),
                PlaneswalkerReason.values(),
                ManaReason.values());

        assertThat(all.flatMap(List::of).map(Reason::code)).doesNotHaveDuplicates();
    }
}
