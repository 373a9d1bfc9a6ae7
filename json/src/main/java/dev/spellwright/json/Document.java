package dev.spellwright.json;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import io.vavr.control.Either;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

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
        YAML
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

    /** Reads a file in UTF-8, or in the encoding of its byte-order mark: as YAML if named .yaml or .yml, else JSON. */
    public static Either<Refusal, Document> load(Path file) {
        String name = file.toString();
        String lower = name.toLowerCase(Locale.ROOT);
        Syntax syntax = lower.endsWith(".yaml") || lower.endsWith(".yml") ? Syntax.YAML : Syntax.JSON;
        try (InputStream bytes = Files.newInputStream(file);
                Reader reader = new YamlUnicodeReader(bytes)) {
            StringBuilder text = new StringBuilder();
            char[] buffer = new char[1 << 16];
            for (int read = reader.read(buffer); read >= 0; read = reader.read(buffer)) {
                if (text.length() + read > MAX_LENGTH) {
                    return Either.left(JsonReason.DOCUMENT_TOO_LARGE.refuse(name, MAX_LENGTH));
                }
                text.append(buffer, 0, read);
            }
            return Either.right(new Document(name, syntax, text.toString()));
        } catch (CharacterCodingException e) {
            return unreadable(name, "it is not in UTF-8; save it again as UTF-8");
        } catch (NoSuchFileException e) {
            return unreadable(name, "there is no such file");
        } catch (AccessDeniedException e) {
            return unreadable(name, "permission denied");
        } catch (IOException e) {
            return unreadable(name, String.valueOf(e.getMessage()));
        }
    }

    private static Either<Refusal, Document> unreadable(String name, String cause) {
        return Either.left(JsonReason.UNREADABLE_FILE.refuse(name, cause));
    }

    /**
     * Writes the text in UTF-8. The file is replaced in one step once the new one is on the disk, so a failure leaves the
     * earlier file whole. A new file is readable by its owner alone, since a save gives away the dice.
     */
    public void saveTo(Path file) throws IOException {
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            throw new FileSystemException(file.toString(), null, "not a regular file");
        }
        Path target = exists ? file.toRealPath() : file.toAbsolutePath();
        Path draft = Files.createTempFile(requireNonNull(target.getParent()), ".spellwright", ".tmp");
        try {
            if (exists) {
                // The portable way to carry the earlier file's permissions over.
                Files.copy(target, draft, COPY_ATTRIBUTES, REPLACE_EXISTING);
            }
            Files.writeString(draft, text, StandardCharsets.UTF_8, WRITE, TRUNCATE_EXISTING, SYNC);
            Files.move(draft, target, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** The name alone, because the text of a save gives away the dice. */
    @Override
    public String toString() {
        return name + " (" + syntax + ")";
    }
}
