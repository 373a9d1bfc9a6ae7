package dev.spellwright.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Journal;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.search.Opponent;
import dev.spellwright.core.search.Strength;
import dev.spellwright.json.JsonFormat;
import dev.spellwright.json.JsonFormats;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DuelFormatTest {
    private static final JsonFormats FORMATS = DuelFormat.formats();

    static DuelFile<?> example(String system) {
        return DuelFile.load(Path.of("../examples/duels", system + ".yaml")).getOrElseThrow(Refusal::toException);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bluvardy", "fudge", "planeswalker"})
    void aDuelIsTheSameAfterSavingAtAnyMove(String system) {
        for (int seed = 0; seed < 3; seed++) {
            playAndSave(example(system), seed);
        }
    }

    private static <S extends Scene> void playAndSave(DuelFile<S> file, int seed) {
        Journal<S> journal = Journal.of(file.start(Dice.seeded(seed)).get());
        JsonFormat<S> format = FORMATS.formatOf(journal.game());
        var opponent = Opponent.of(Duel.<S>playable()).withStrength(Strength.BEGINNER);
        while (Duel.mover(journal.game()).isDefined()) {
            Game<S> loaded = format.readGame(format.write(journal.game())).getOrElseThrow(Refusal::toException);
            assertThat(loaded).isEqualTo(journal.game());
            Action<? super S, ?> move = opponent.choose(loaded).get();
            journal = journal.play(move).getOrElseThrow(Refusal::toException);
        }
        assertThat(format.readJournal(format.write(journal)).getOrElseThrow(Refusal::toException))
                .isEqualTo(journal);
        Refusal over = journal.game().refusalOf(Pass.of("anyone")).get();
        assertThat(format.read(format.write(over), Refusal.class).get()).isEqualTo(over);
    }
}
