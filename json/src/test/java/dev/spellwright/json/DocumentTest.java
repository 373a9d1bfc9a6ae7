package dev.spellwright.json;

import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentTest {
    @TempDir
    Path folder;

    @Test
    void aSaveReplacesTheEarlierFileAndLeavesNothingElse() throws IOException {
        Path file = Files.writeString(folder.resolve("game.json"), "a much longer earlier file");

        Document.json("[\"é\"]").saveTo(file);

        assertThat(accepted(Document.load(file)))
                .isEqualTo(new Document(file.toString(), Document.Syntax.JSON, "[\"é\"]"));
        assertThat(folder.toFile().list()).containsExactly("game.json");
    }

    @Test
    void aSaveThatFailsLeavesTheEarlierFileWhole() throws IOException {
        Path file = Files.writeString(folder.resolve("game.json"), "earlier");

        assertThatIOException()
                .isThrownBy(() -> Document.json("half a pair: \ud800").saveTo(file));
        assertThatIOException().isThrownBy(() -> Document.json("[]").saveTo(folder));

        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("game.json");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSaveKeepsLinksAndPermissionsAndIsOtherwisePrivate() throws IOException {
        Path file = folder.resolve("game.json");
        Document.json("1").saveTo(file);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));

        Document.json("2").saveTo(Files.createSymbolicLink(folder.resolve("link.json"), file));

        assertThat(file).hasContent("2");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToAFileThatIsNotThereYetStaysALink() throws IOException {
        Path shared = Files.createDirectory(folder.resolve("shared"));
        Files.createSymbolicLink(shared.resolve("next.json"), Path.of("game.json"));
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), Path.of("shared", "next.json"));
        Path loop = Files.createSymbolicLink(folder.resolve("loop.json"), Path.of("loop.json"));

        Document.json("1").saveTo(link);

        assertThat(link).isSymbolicLink();
        assertThat(shared.resolve("game.json")).hasContent("1");
        assertThatIOException().isThrownBy(() -> Document.json("1").saveTo(loop));
    }

    @Test
    void theNextSaveClearsUpAfterOneThatWasKilled() throws IOException {
        Path file = Files.writeString(folder.resolve("g".repeat(250) + ".json"), "earlier");
        Files.writeString(FileWriting.beside(file, ".tmp"), "half a sa");
        Files.writeString(FileWriting.beside(file, ".lock"), "the mark of a process that has died");

        Document.json("1").saveTo(file);

        assertThat(file).hasContent("1");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "a.yaml.txt, '{a: 1}', YAML",
        "a.YML.TXT, 'a: 1', YAML",
        "a.txt, '# notes', YAML",
        "a.yaml (1), 'a: 1', YAML",
        "a.json.txt, ' {}', JSON",
        "a.sav, '// notes', JSON",
        "a, '[]', JSON",
        "a.json, 'a: 1', JSON"
    })
    void theNameGivesTheSyntaxOrElseTheTextDoes(String name, String text, Document.Syntax syntax) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);

        assertThat(accepted(Document.load(file)).syntax()).isEqualTo(syntax);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkNamesTheEncoding(String encoding) throws IOException {
        Path file = Files.writeString(folder.resolve("Spells.YML"), "\ufeffname: Zoë", Charset.forName(encoding));

        assertThat(accepted(Document.load(file)))
                .isEqualTo(new Document(file.toString(), Document.Syntax.YAML, "name: Zoë"));
    }

    @Test
    void aFileThatCannotBeReadSaysWhy() throws IOException {
        Path latin = Files.writeString(folder.resolve("a.yaml"), "name: Zoë Smith", StandardCharsets.ISO_8859_1);

        assertThat(refused(Document.load(latin), JsonReason.UNREADABLE_FILE).message())
                .endsWith("save it again as UTF-8.");
        assertThat(refused(Document.load(folder.resolve("b")), JsonReason.UNREADABLE_FILE)
                        .message())
                .endsWith("there is no such file.");
        refused(Document.load(folder), JsonReason.UNREADABLE_FILE);
    }

    @Test
    void aFileOverTheLimitIsRefused() throws IOException {
        Path file = folder.resolve("huge.json");
        try (var sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(Document.MAX_LENGTH + 1L);
        }

        refused(Document.load(file), JsonReason.DOCUMENT_TOO_LARGE);
    }

    @Test
    @Tag("slow")
    void theJournalOfALongCampaignIsSavedAndLoadedWithRoomToSpare() throws IOException {
        var journal = LongJournalTest.casts(42_000, 20);
        Document saved = JsonFormat.bluvardy().write(journal);
        Path file = folder.resolve("journal.json");

        saved.saveTo(file);

        assertThat(saved.isNearLimit()).isFalse();
        assertThat(accepted(Document.load(file).flatMap(JsonFormat.bluvardy()::readJournal))
                        .equals(journal))
                .isTrue();
    }

    @Test
    void printingADocumentDoesNotShowItsText() {
        assertThat(Document.json("{\"seed\": 1}")).hasToString("The text (JSON)");
    }
}
