package dev.spellwright.json;

import dev.spellwright.core.Refusal;
import io.vavr.control.Either;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** The spreadsheets that a file on the disk may name. */
final class SheetFiles {
    private SheetFiles() {}

    /** Links are followed first, so that none leads out of the folder. */
    static Either<Refusal, Document> load(Path naming, String name) {
        try {
            Path sheet = naming.resolveSibling(name);
            if (Files.exists(sheet)
                    && !(Files.isRegularFile(sheet)
                            && sheet.toRealPath()
                                    .startsWith(naming.resolveSibling(".").toRealPath()))) {
                return Either.left(
                        JsonReason.UNREADABLE_FILE.refuse(sheet, "it is not a file in or under the same folder"));
            }
            return Document.load(sheet);
        } catch (IOException e) {
            return Either.left(JsonReason.UNREADABLE_FILE.refuse(name, FileReading.causeOf(e)));
        } catch (InvalidPathException e) {
            return Either.left(JsonReason.UNREADABLE_FILE.refuse(name, "no file can have that name"));
        }
    }
}
