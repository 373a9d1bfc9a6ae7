package dev.spellwright.examples.slots;

import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellwright.core.Cast;
import dev.spellwright.core.Event;
import dev.spellwright.core.Game;
import dev.spellwright.core.Journal;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Result;
import dev.spellwright.core.Roster;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.odds.Policy;
import dev.spellwright.core.odds.Study;
import dev.spellwright.core.simulation.Simulation;
import dev.spellwright.examples.slots.SpellSlots.Party;
import dev.spellwright.examples.slots.SpellSlots.Wizard;
import dev.spellwright.json.Document;
import dev.spellwright.json.JsonFormat;
import dev.spellwright.json.JsonFormats;
import io.vavr.collection.TreeMap;
import java.time.LocalDate;
import org.junit.jupiter.api.Test;

class SpellSlotsTest {
    private static final Cast FLY = Cast.of("Vex", "Fly");
    private final Game<Party> game = Game.of(
            new SpellSlots(10),
            new Party(Roster.of(new Wizard("Vex", 2, 3, 9, 9, SpellSlotsGenerator.BOOK, TreeMap.empty()))),
            Dice.seeded(1));

    record Dated(LocalDate day) implements Event {
        @Override
        public String describe() {
            return day.toString();
        }
    }

    @Test
    void aWoundedWizardNeedsElevenAndARestedOneNoRoll() {
        var rested = accepted(game.play(new SpellSlots.Rest("Vex"))).game();

        assertThat(accepted(game.preview(FLY)).chance()).isEqualTo(Fraction.of(1, 2));
        assertThat(accepted(rested.cast(FLY)).rolls()).isEmpty();
    }

    @Test
    void oddsAndSimulationComeForNothing() {
        var landed = Study.of(game.system(), game.scene(), Policy.repeating(new SpellSlots.Invoke(FLY)), 10)
                .counting(result -> result.outcome() == Outcome.SUCCESS);

        assertThat(accepted(landed.odds())).hasToString("{0: 1/8, 1: 3/8, 2: 3/8, 3: 1/8}");
        assertThat(accepted(Simulation.of(landed).run(1, 10_000)).mean(n -> n).value())
                .isBetween(1.45, 1.55);
    }

    @Test
    void journalsAndScenariosComeWithTheFormat() {
        JsonFormats formats = JsonFormats.standard().with(SpellSlots.FORMAT);
        var journal = accepted(accepted(Journal.of(game).cast(FLY)).play(new SpellSlots.Rest("Vex")));
        var scenario = Document.yaml("""
                system: spell slots
                spells: [{name: Shield, level: 1}, {name: Fly, level: 3}]
                casters: [{name: Vex, constitution: 2, wounds: 3, slots: 9, maxSlots: 9, spells: [Shield, Fly]}]
                actions: [{action: rest, caster: Vex}]
                """);

        assertThat(accepted(formats.readJournal(SpellSlots.FORMAT.write(journal))))
                .isEqualTo(journal);
        assertThat(accepted(formats.readScenario(scenario)).start(game.dice())).isEqualTo(game);
    }

    @Test
    void aTypeWithNoFormatIsRejectedUntilItIsGivenOne() {
        var builder = JsonFormat.builder(game.system(), Party.class)
                .casters(Wizard.class, Party::new)
                .spells(SpellSlots.Formula.class)
                .events(Dated.class)
                // A type that is given twice counts once.
                .events(Dated.class);
        var result = Result.builder().event(new Dated(LocalDate.of(2027, 1, 2))).build(Outcome.SUCCESS);

        assertThatThrownBy(builder::build).hasMessageContaining("LocalDate has no format");
        assertThat(builder.writing(LocalDate.class, String.class, LocalDate::toString, LocalDate::parse)
                        .build()
                        .write(result)
                        .text())
                .contains("\"day\": \"2027-01-02\"");
    }
}
