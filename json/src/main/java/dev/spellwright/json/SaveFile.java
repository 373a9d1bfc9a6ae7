package dev.spellwright.json;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.spellwright.core.Refusal;
import io.vavr.control.Either;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/**
 * A file, with what it held when it was last loaded or saved. It replaces that and nothing else, so of two threads or
 * programs that carry on from one save, the second is refused and nobody's play is lost.
 */
@CheckReturnValue
public final class SaveFile {
    private final Path path;
    private final Document document;

    private SaveFile(Path path, Document document) {
        this.path = path;
        this.document = document;
    }

    /** Reads a file, as {@link Document#load} does. */
    public static Either<Refusal, SaveFile> load(Path path) {
        return Document.load(path).map(document -> new SaveFile(path, document));
    }

    /** A file for a new campaign, which must still be missing or empty when it is saved. */
    public static SaveFile empty(Path path) {
        return new SaveFile(path, new Document(path.toString(), Document.Syntax.JSON, ""));
    }

    /** Where the file is. */
    public Path path() {
        return path;
    }

    /** What it held. */
    public Document document() {
        return document;
    }

    /** Saves as {@link Document#saveTo} does, unless the file has changed. Make the next save with the answer. */
    public Either<Refusal, SaveFile> save(Document next) {
        try {
            return FileWriting.replaceIf(path, this::isUnchanged, next.text())
                    ? Either.right(new SaveFile(path, new Document(path.toString(), next.syntax(), next.text())))
                    : Either.left(JsonReason.CHANGED_SINCE_LOADED.refuse(path));
        } catch (NoSuchFileException e) {
            return Either.left(JsonReason.UNWRITABLE_FILE.refuse(path, "its folder does not exist"));
        } catch (IOException e) {
            return Either.left(JsonReason.UNWRITABLE_FILE.refuse(path, FileReading.causeOf(e)));
        }
    }

    /** By the text, since two saves can share a size and a time stamp. */
    private boolean isUnchanged(Path target) {
        return Files.exists(target)
                ? Document.load(target).exists(now -> now.text().equals(document.text()))
                : document.text().isEmpty();
    }

    /** The path alone, because the text of a save gives away the dice. */
    @Override
    public String toString() {
        return path.toString();
    }
}
