package dev.spellwright.core;

import static dev.spellwright.core.Wands.CAST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Wands.Fidget;
import dev.spellwright.core.Wands.Table;
import dev.spellwright.core.dice.Dice;
import java.security.SecureRandom;
import org.junit.jupiter.api.Test;

class JournalTest {
    private final Game<Table> start = Wands.game(Dice.scripted(6, 6, 3, 4));
    private final Journal<Table> journal =
            Journal.of(start).cast(CAST).get().cast(CAST).get();

    @Test
    void recordsEachStep() {
        assertThat(journal.start()).isEqualTo(start);
        assertThat(journal.entries().map(entry -> entry.rolls().head().total())).containsExactly(12, 7);
        assertThat(journal.game().scene()).isEqualTo(Table.withMana(8));
        assertThat(journal.cast(CAST).getLeft().reason()).isEqualTo(CoreReason.OUT_OF_FACES);
        assertThat(journal.toString()).contains("Ada rolls 2d6 for wave: [3, 4] = 7");
    }

    @Test
    void replaysEvenWhatTheHostsGeneratorRolled() {
        Journal<Table> mixed = journal.withDice(Dice.from(new SecureRandom()))
                .play(new Fidget(5))
                .get();

        assertThat(mixed.replay().get()).isEqualTo(mixed.game());
    }

    @Test
    void isRebuiltFromItsEntries() {
        assertThat(Journal.of(start, journal.entries(), journal.game()))
                .isEqualTo(journal)
                .hasSameHashCodeAs(journal)
                .isNotEqualTo(journal.withDice(start.dice()))
                .isNotEqualTo(Journal.of(journal.game(), journal.entries(), journal.game()))
                .isNotEqualTo(Journal.of(start, journal.entries().tail(), journal.game()))
                .doesNotHaveSameHashCodeAs(Journal.of(start));
    }

    @Test
    void reportsAnEndThatTheStepsDoNotLeadTo() {
        assertThat(Journal.of(start, journal.entries(), start)
                        .replay()
                        .getLeft()
                        .reason())
                .isEqualTo(CoreReason.REPLAY_ENDS_ELSEWHERE);
    }

    @Test
    void reportsTheFirstStepThatGoesDifferently() {
        var entries = journal.entries();
        var forged = entries.update(
                1,
                new Journal.Entry<>(
                        entries.last().action(),
                        entries.head().rolls(),
                        entries.last().result()));

        Refusal refusal = Journal.of(start, forged, journal.game()).replay().getLeft();

        assertThat(refusal.message())
                .startsWith("Step 2 (Ada waves) differs from the journal. Recorded: Ada casts Spark: success")
                .contains("wave: 7,", "Replayed:", "wave: 12,");
    }

    @Test
    void reportsAStepThatIsNowRefused() {
        Game<Table> poorer = Game.of(start.system(), Table.withMana(1), start.dice());

        Refusal refusal =
                Journal.of(poorer, journal.entries(), journal.game()).replay().getLeft();

        assertThat(refusal.details().get("step")).containsExactly("1");
        assertThat(refusal.message()).contains("Replayed: Ada needs 2 mana and has 1.");
    }
}
