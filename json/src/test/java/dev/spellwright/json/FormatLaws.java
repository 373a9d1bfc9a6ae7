package dev.spellwright.json;

import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Journal;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.testkit.GameGenerator;
import dev.spellwright.testkit.Playthrough;
import dev.spellwright.testkit.SaveLaws;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Beyond the testkit's save law: everything that a server sends comes back equal, and holds no dice. */
abstract class FormatLaws<S extends Scene> extends SaveLaws<S> {
    private final JsonFormat<S> format;

    FormatLaws(GameGenerator<S> generator, JsonFormat<S> format) {
        super(generator, game -> accepted(format.readGame(format.write(game))));
        this.format = format;
    }

    @Property(seed = "2", tries = 30)
    void actionsResultsAndRefusalsComeBackEqual(@ForAll("playthroughs") Playthrough<S> play) {
        play.attempts().forEach(attempt -> {
            assertThat(accepted(format.readAction(format.write(attempt.action()))))
                    .isEqualTo(attempt.action());
            attempt.game()
                    .play(attempt.action())
                    .peekLeft(refusal -> assertThat(accepted(format.read(format.write(refusal), Refusal.class)))
                            .isEqualTo(refusal))
                    .forEach(step -> assertThat(accepted(format.read(format.write(step.result()), Result.class)))
                            .isEqualTo(step.result()));
        });
    }

    @Property(seed = "3", tries = 10)
    void aJournalComesBackEqualAndReplays(@ForAll("playthroughs") Playthrough<S> play) {
        Journal<S> journal = play.journal();
        Document saved = format.write(journal);

        Journal<S> loaded = accepted(format.readJournal(saved));

        assertThat(loaded).isEqualTo(journal);
        assertThat(accepted(loaded.replay())).isEqualTo(journal.game());
        assertThat(format.write(loaded).text()).isEqualTo(saved.text()).doesNotContain("dev.spellwright", "Immutable");
    }

    @Property(seed = "4", tries = 5)
    void whatPlayersSeeHoldsNoDice(@ForAll("playthroughs") Playthrough<S> play) {
        Journal<S> journal = play.journal();
        String state = Long.toString(((Dice.Seeded) journal.game().dice()).state());
        String shown = format.write(journal.game().scene()).text()
                + journal.entries().map(entry -> format.write(entry).text()).mkString();

        assertThat(format.write(journal.game()).text()).contains(state);
        assertThat(shown).doesNotContain(state, "seed");
    }
}
