package dev.spellwright.json;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import io.vavr.control.Either;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Text to be read or sent, with where it came from.
 *
 * @param name what refusals call it, such as the file's name
 * @param syntax how it is written
 * @param text the text
 */
public record Document(String name, Syntax syntax, String text) {
    /** The most characters in a document, read or written. */
    public static final int MAX_LENGTH = 64 << 20;

    /** The deepest nesting of lists and objects. */
    public static final int MAX_DEPTH = 32;

    /** How a document is written. */
    public enum Syntax {
        /** JSON, which may have comments and trailing commas when read. */
        JSON,
        /** YAML, without aliases or tags. It is read but never written. */
        YAML,
        /** A spreadsheet, parted by commas, semicolons or tabs. It can hold only spells. */
        CSV
    }

    /** Rejects nulls. */
    public Document {
        requireNonNull(name, "name");
        requireNonNull(syntax, "syntax");
        requireNonNull(text, "text");
    }

    /** JSON text. */
    public static Document json(String text) {
        return new Document("The text", Syntax.JSON, text);
    }

    /** YAML text. */
    public static Document yaml(String text) {
        return new Document("The text", Syntax.YAML, text);
    }

    /** The text of a spreadsheet. */
    public static Document csv(String text) {
        return new Document("The text", Syntax.CSV, text);
    }

    /**
     * Reads a file in UTF-8, or in the encoding of its byte-order mark: as YAML if named .yaml or .yml, as JSON if
     * named .json, and as CSV if named .csv or .tsv. Under any other name it is JSON if it starts as JSON does, or else YAML.
     */
    public static Either<Refusal, Document> load(Path file) {
        return FileReading.load(file);
    }

    /**
     * Writes the text in UTF-8. The file is replaced in one step once the new one is on the disk, so a failure leaves the
     * earlier file whole. A new file is readable by its owner alone, since a save gives away the dice. This replaces
     * whatever is there: where someone else may have saved meanwhile, use a {@link SaveFile}.
     */
    public void saveTo(Path file) throws IOException {
        FileWriting.replaceIf(file, current -> true, text);
    }

    /**
     * Whether it takes more than half of {@link #MAX_LENGTH}. A journal only grows, so that is the time to put it away and
     * start the next from its last game.
     */
    public boolean isNearLimit() {
        return text.length() > MAX_LENGTH / 2;
    }

    /** The name alone, because the text of a save gives away the dice. */
    @Override
    public String toString() {
        return name + " (" + syntax + ")";
    }
}
