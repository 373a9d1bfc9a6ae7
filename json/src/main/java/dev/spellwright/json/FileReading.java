package dev.spellwright.json;

import dev.spellwright.core.Refusal;
import dev.spellwright.json.Document.Syntax;
import io.vavr.control.Either;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** From a file to a document. */
final class FileReading {
    // Notepad adds .txt to a name, and Windows then hides it.
    private static final Pattern NAMED_YAML = Pattern.compile("(?i)\\.ya?ml(\\.txt)?$");
    private static final Pattern NAMED_JSON = Pattern.compile("(?i)\\.json$");
    private static final Pattern STARTS_AS_JSON = Pattern.compile("\\s*+[{\\[/]");

    private FileReading() {}

    static Either<Refusal, Document> load(Path file) {
        String name = file.toString();
        try (InputStream bytes = Files.newInputStream(file);
                Reader reader = new YamlUnicodeReader(bytes)) {
            StringBuilder text = new StringBuilder();
            char[] buffer = new char[1 << 16];
            for (int read = reader.read(buffer); read >= 0; read = reader.read(buffer)) {
                if (text.length() + read > Document.MAX_LENGTH) {
                    return Either.left(JsonReason.DOCUMENT_TOO_LARGE.refuse(name, Document.MAX_LENGTH));
                }
                text.append(buffer, 0, read);
            }
            return Either.right(new Document(name, syntaxOf(name, text), text.toString()));
        } catch (CharacterCodingException e) {
            return unreadable(name, "it is not in UTF-8; save it again as UTF-8");
        } catch (NoSuchFileException e) {
            return unreadable(name, "there is no such file");
        } catch (IOException e) {
            return unreadable(name, causeOf(e));
        }
    }

    /** The spreadsheet that a file names. Links are followed first, so that none leads out of the folder. */
    static Either<Refusal, Document> loadBeside(Path naming, String name) {
        try {
            Path sheet = naming.resolveSibling(name);
            boolean allowed = !Files.exists(sheet)
                    || (Files.isRegularFile(sheet)
                            && sheet.toRealPath()
                                    .startsWith(naming.resolveSibling(".").toRealPath()));
            return allowed ? load(sheet) : unreadable(sheet.toString(), "it is not a file in or under the same folder");
        } catch (IOException e) {
            return unreadable(name, causeOf(e));
        } catch (InvalidPathException e) {
            return unreadable(name, "no file can have that name");
        }
    }

    /** The cause alone, since the exception's message starts with the name of a file, which may be a draft. */
    static String causeOf(IOException e) {
        if (e instanceof AccessDeniedException) {
            return "permission denied";
        }
        return e instanceof FileSystemException fault && fault.getReason() != null
                ? fault.getReason()
                : String.valueOf(e.getMessage());
    }

    private static Syntax syntaxOf(String name, CharSequence text) {
        if (Sheet.isNamedAsOne(name)) {
            return Syntax.CSV;
        }
        if (NAMED_YAML.matcher(name).find()) {
            return Syntax.YAML;
        }
        return NAMED_JSON.matcher(name).find() || STARTS_AS_JSON.matcher(text).lookingAt() ? Syntax.JSON : Syntax.YAML;
    }

    private static Either<Refusal, Document> unreadable(String name, String cause) {
        return Either.left(JsonReason.UNREADABLE_FILE.refuse(name, cause));
    }
}
