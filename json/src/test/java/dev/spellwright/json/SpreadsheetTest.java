package dev.spellwright.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Spell;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpreadsheetTest {
    private static final JsonFormat<BluvardyScene> FORMAT = JsonFormat.bluvardy();
    private static final Roster<Spell> BOOK =
            Roster.of(BluvardySpell.of("Mend", 1).withData("notes", "Slow, but sure"), BluvardySpell.of("Unlock", 2));
    private static final String SCENARIO = """
            system: Bluvardy
            spells: %s
            casters:
              - { name: Ysolde, casterClass: cleric, mana: 9, spells: [Unlock] }
            actions: []
            """;

    private static Either<Refusal, Roster<Spell>> read(String text) {
        return FORMAT.readSheet(new Document("book.csv", Document.Syntax.CSV, text), FORMAT.spell());
    }

    private static Seq<String> faults(String text) {
        return Faults.in(read(text).getLeft()).map(Refusal::message);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,level,notes\nMend,1,\"Slow, but sure\"\nUnlock,2,\n",
                "\ufeffName;LEVEL;Notes\r\nMend;1;Slow, but sure\r\nUnlock;2;\r\n",
                "name\tlevel\tnotes\nMend\t1\tSlow, but sure\nUnlock\t2",
                "sep=;\n\"name\";\"level\";\"notes\"\n\"Mend\";\"1\";\"Slow, but sure\"\n\"Unlock\";\"2\";\"\"",
                "Spells by name, by level,,\n,,\n\n,notes, level ,name,\n,\"Slow, but sure\",1.0,Mend\n,,\n,, 2, Unlock\n"
            })
    void aSheetGivesTheSameSpellsHoweverItWasSaved(String text) {
        assertThat(read(text).getOrElseThrow(Refusal::toException)).isEqualTo(BOOK);
    }

    @Test
    void everyFaultIsToldWithItsRowAndColumn() {
        assertThat(faults("My spells\n\nname,level\nMend,one\n\"Two\nlines\",\nFog,0\nHex,1\nhex,2\nZap,1,oops\n"))
                .satisfiesExactly(
                        fault -> assertThat(fault).startsWith("book.csv, row 4, column B (level): expected a whole"),
                        fault -> assertThat(fault).startsWith("book.csv, row 5, column B (level): this cell is empty"),
                        fault ->
                                assertThat(fault).startsWith("book.csv, row 6, column B (level): level must be from 1"),
                        fault -> assertThat(fault).startsWith("book.csv, row 8, column A (name): row 7 already has"),
                        fault -> assertThat(fault).startsWith("book.csv, row 9, column C: this cell's column has no"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"levle", "Levels", "Spell level", "evel"})
    void aColumnThatIsNearlyAKnownOneIsPointedOutOnce(String name) {
        assertThat(faults("name," + name + "\nMend,1\nUnlock,2\n"))
                .singleElement()
                .asString()
                .startsWith("book.csv, row 1, column B (" + name + "): did you mean level?");
    }

    @Test
    void aNearNameBesideTheKnownOneIsTheDesignersOwn() {
        assertThat(read("name,level,Old level\nMend,1,3")
                        .get()
                        .get("Mend")
                        .data()
                        .get("old level")
                        .get())
                .isEqualTo("3");
    }

    @Test
    void faultsOfTheWholeSheetAreToldOnce() {
        assertThat(faults("name,notes\nMend,a\nUnlock,b"))
                .containsExactly("book.csv, row 1: the column level is missing. Add it.");
        assertThat(read("Mend,1\nUnlock,2").getLeft().code()).isEqualTo("no-header");
        assertThat(faults("name,level\nMend,1\n\"Unlock,2\nFog,1"))
                .singleElement()
                .asString()
                .contains("row 3: a quotation");
        assertThat(faults("name,level,LEVEL\nMend,1,2"))
                .singleElement()
                .asString()
                .contains("column C (LEVEL)");
    }

    @Test
    void textThatASpreadsheetWouldChangeIsMarked() {
        assertThat(Csv.write(List.of(List.of("=1+1", "@home", "a;-b", "007", "1/2", "-0.25", "12", "'Tis", "1d6"))))
                .isEqualTo("'=1+1,'@home,a;'-b,'007,'1/2,-0.25,12,'Tis,1d6\n");
    }

    @Property(tries = 300, seed = "16")
    void whatIsWrittenReadsBackTheSame(@ForAll("awkward") String key, @ForAll("awkward") String note) {
        Roster<Spell> spells =
                BOOK.with(BluvardySpell.of("=Hex", 3).withData(key, note).withData("level", "high"));
        assertThat(read(FORMAT.writeSheet(spells, FORMAT.spell()).text()).getOrElseThrow(Refusal::toException))
                .isEqualTo(spells);
    }

    @Provide
    Arbitrary<String> awkward() {
        return Arbitraries.strings()
                .withChars("=+-@'\",;\t\n 01/.aAé")
                .ofMaxLength(6)
                .filter(text -> !text.isBlank());
    }

    @Test
    void aScenarioNamesASheetInOrUnderItsFolderAndNowhereElse(@TempDir Path folder) throws IOException {
        Path inner = Files.createDirectories(folder.resolve("game/books"));
        Path outside = Files.writeString(folder.resolve("outside.csv"), "name,level\nUnlock,2");
        Files.copy(outside, inner.resolve("book.csv"));
        Files.createSymbolicLink(inner.resolve("link.csv"), outside);
        JsonFormats formats = JsonFormats.standard().withSheetsBeside(folder.resolve("game/scenario.yaml"));
        Function<Object, Either<Refusal, Scenario<?>>> naming =
                name -> formats.readScenario(Document.yaml(SCENARIO.formatted(name)));

        assertThat(naming.apply("books\\book.csv")
                        .get()
                        .scene()
                        .casters()
                        .get("Ysolde")
                        .spells()
                        .get("Unlock"))
                .isEqualTo(BOOK.get("Unlock"));
        for (Object name : List.of("../outside.csv", "books/../../outside.csv", outside, "books/link.csv")) {
            assertThat(naming.apply(name).getLeft().message()).contains("line 2", "in or under");
        }
        assertThat(naming.apply("lost.csv").getLeft().message()).contains("line 2", "no such file");
        assertThat(naming.apply("book.xlsx").getLeft().message()).contains("saved as .csv");
        assertThat(Document.load(outside)
                        .flatMap(formats::readScenario)
                        .getLeft()
                        .code())
                .isEqualTo("only-a-sheet");
    }
}
