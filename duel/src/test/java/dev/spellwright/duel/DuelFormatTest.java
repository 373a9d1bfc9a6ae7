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
import dev.spellwright.json.Document;
import dev.spellwright.json.JsonFormat;
import dev.spellwright.json.JsonFormats;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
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
        for (int seed = 0; seed < 2; seed++) {
            playAndSave(example(system), seed);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"bluvardy", "fudge", "planeswalker"})
    void aStateSavedWithAnotherMomentsSceneIsRefusedOrPlaysOn(String system) {
        mixAndPlay(example(system));
    }

    @Test
    void aStateOfOtherDuelistsIsRefused() {
        Game<?> game = example("bluvardy").start(Dice.seeded(1)).get();
        String first = game.scene().casters().toSeq().head().name();
        String edited = FORMATS.write(game).text().replaceFirst(first, "Stranger");
        assertThat(FORMATS.readGame(Document.json(edited)).getLeft().message()).contains("does not fit the scene");
    }

    private static <S extends Scene> void mixAndPlay(DuelFile<S> file) {
        var opponent = Opponent.of(Duel.<S>playable()).withStrength(Strength.BEGINNER);
        Seq<Game<S>> moments = List.of(file.start(Dice.seeded(3)).get());
        while (Duel.mover(moments.head()).isDefined()) {
            moments = moments.prepend(moments.head()
                    .play(opponent.choose(moments.head()).get())
                    .get()
                    .game());
        }
        JsonFormat<S> format = FORMATS.formatOf(moments.head());
        int played = 0;
        for (int i = 0; i < 3 * moments.size(); i++) {
            DuelState state = moments.get(i * 7 / 3 % moments.size()).state(DuelState.class);
            Game<S> mixed = Game.of(file.system(), moments.get(i / 3).scene(), Dice.seeded(i))
                    .with(DuelRules.of(state), state);
            for (Game<S> game : format.readGame(format.write(mixed))) {
                for (int move = 0; move < 4 && Duel.mover(game).isDefined(); move++, played++) {
                    game = game.play(opponent.choose(game).get())
                            .getOrElseThrow(Refusal::toException)
                            .game();
                }
            }
        }
        assertThat(played).isPositive();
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
