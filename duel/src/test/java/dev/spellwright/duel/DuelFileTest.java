package dev.spellwright.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Side;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.json.Document;
import dev.spellwright.json.Faults;
import io.vavr.collection.List;
import io.vavr.control.Either;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DuelFileTest {
    private static final String SHEET = "name,level,effects\nBolt,1,damage 1d6\nUnknown to all,1,heal 2\n";

    private static Either<Refusal, DuelFile<?>> read(String sheet, String... casters) {
        String text = List.of(casters)
                .map(keys -> "  - { casterClass: cleric, mana: 8, spells: [Bolt], " + keys + " }\n")
                .mkString("system: Bluvardy\nrounds: 9\nseed: 4\nspells: book.csv\ncasters:\n", "", "");
        return DuelFile.read(Document.yaml(text), name -> Either.right(new Document(name, Document.Syntax.CSV, sheet)));
    }

    @Test
    void twoCastersWithNoSidesFaceEachOther() {
        DuelFile<?> file =
                read(SHEET, "name: Ann, hitPoints: 5", "name: Bo, hitPoints: 7").get();
        assertThat(file.duel())
                .isEqualTo(Duel.of(Duelist.of("Ann", Side.FIRST, 5), Duelist.of("Bo", Side.SECOND, 7))
                        .withSpell("Bolt", "damage 1d6")
                        .withSpell("Unknown to all", "heal 2")
                        .withRounds(9));
        assertThat(file.seed().get()).isEqualTo(4);
        assertThat(Duel.mover(file.start(Dice.seeded(1)).get()).get().name()).isEqualTo("Ann");
    }

    @Test
    void sidesHaveAnyTwoNames() {
        String ann = "name: Ann, hitPoints: 5, side: Owls";
        String bo = "name: Bo, hitPoints: 5, side: Bats";
        DuelFile<?> file =
                read(SHEET, ann, bo, "name: Cy, hitPoints: 5, side: owls").get();
        assertThat(file.duel().duelists().toSeq().map(Duelist::side))
                .containsExactly(Side.FIRST, Side.SECOND, Side.FIRST);
        assertThat(file.nameOf(Side.SECOND)).isEqualTo("Bats");
        assertThat(read(SHEET, ann, bo, "name: Cy, hitPoints: 5").getLeft().message())
                .contains("Cy has none");
        assertThat(read(SHEET, ann, bo, "name: Cy, hitPoints: 5, side: Owl")
                        .getLeft()
                        .message())
                .contains("two sides", "Owls, Bats, Owl");
    }

    @Test
    void aRosterStartsOnlyAsAPair() {
        DuelFile<?> file = read(SHEET, "name: Ann, hitPoints: 5", "name: Bo, hitPoints: 6", "name: Cy, hitPoints: 7")
                .get();
        assertThat(file.start(Dice.seeded(1)).getLeft().code()).isEqualTo("pair-needed");
        assertThat(file.pair("Bo", "bo").getLeft().code()).isEqualTo("no-rival");
        assertThat(file.pair("Bo", "Di").getLeft().code()).isEqualTo("unknown-caster");
        assertThat(file.pair("cy", "Bo")
                        .get()
                        .start(Dice.seeded(1))
                        .get()
                        .state(DuelState.class)
                        .duel()
                        .duelists())
                .containsExactly(Duelist.of("Cy", Side.FIRST, 7), Duelist.of("Bo", Side.SECOND, 6));
    }

    @Test
    void theFaultsOfAFileAndItsSheetAreToldTogether() {
        String sheet = "name,level,effects\nBolt,1,zap 3\nHex,x,damage @power\n";
        assertThat(Faults.in(read(sheet, "name: Ann, hitPoints: 0", "name: Bo, hitPoints: many")
                                .getLeft())
                        .map(fault -> fault.message().split(":", 2)[0]))
                .contains(
                        "book.csv, row 2, column C (effects)",
                        "book.csv, row 3, column B (level)",
                        "book.csv, row 3, column C (effects)",
                        "The text, line 6, at $.casters[0].hitPoints",
                        "The text, line 7, at $.casters[1].hitPoints");
    }

    @ParameterizedTest
    @ValueSource(strings = {"bluvardy", "fudge", "planeswalker"})
    void anExamplesSheetIsWrittenAndReadBackTheSame(String system) {
        DuelFile<?> file = DuelFormatTest.example(system);
        assertThat(file.sheet().rows().size()).isGreaterThanOrEqualTo(12);
        assertThat(SpellSheet.read(file.format(), file.sheet().write(file.format()))
                        .getOrElseThrow(Refusal::toException))
                .isEqualTo(file.sheet());
    }
}
