package dev.spellwright.cli;

import dev.spellwright.core.Game;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Refusal;
import dev.spellwright.json.Document;
import dev.spellwright.json.JsonFormats;
import dev.spellwright.json.SaveFile;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.nio.file.Path;

/** The files that a duel is saved in. Each is replaced only while it holds what this run loaded or wrote. */
final class DuelSaves {
    private final JsonFormats formats;
    private final Path source;

    /** The one last used is first. */
    private Seq<SaveFile> own = Vector.empty();

    private Option<Path> keptIn = Option.none();
    private Option<Game<?>> saved = Option.none();
    private boolean failed;

    DuelSaves(JsonFormats formats, Path source) {
        this.formats = formats;
        this.source = source;
    }

    void resumed(SaveFile file, Game<?> game) {
        own = Vector.of(file);
        saved = Option.some(game);
    }

    Option<Path> lastUsed() {
        return own.headOption().map(SaveFile::path);
    }

    boolean holds(Game<?> game) {
        return saved.contains(game);
    }

    /** Whether the last save that was asked for did not happen. */
    boolean hasFailed() {
        return failed;
    }

    /** Saves now, so that a file which will not do is found before play, and at each {@link #keep}. Gives any problem. */
    Option<String> keepIn(Path path, boolean overwrite, Game<?> game) {
        if (overwrite && find(path).isEmpty() && !PlayCommand.isSame(path, source)) {
            PrintingCommand.save(formats.write(game)::saveTo, path);
            own = own.prepend(PrintingCommand.orExit(SaveFile.load(path)));
        }
        keptIn = Option.some(path);
        return save(path, game);
    }

    /** Brings the file of {@link #keepIn} up to date, if there is one. Gives any problem. */
    Option<String> keep(Game<?> game) {
        return holds(game) ? Option.none() : keptIn.flatMap(path -> save(path, game));
    }

    /** Gives any problem. */
    Option<String> save(Path path, Game<?> game) {
        Either<String, SaveFile> written = target(path).flatMap(file -> write(file, game));
        failed = written.isLeft();
        written.forEach(file -> {
            own = own.removeAll(find(path)).prepend(file);
            saved = Option.some(game);
        });
        return written.swap().toOption();
    }

    private Either<String, SaveFile> target(Path path) {
        Option<SaveFile> known = find(path);
        if (known.isDefined() || path.toFile().length() == 0) {
            return Either.right(known.getOrElse(SaveFile.empty(path)));
        }
        return Either.left(
                PlayCommand.isSame(path, source)
                        ? "Saving to " + path + " would overwrite the file that this duel came from. Give another."
                        : path
                                + " exists, so nothing was saved. Give another file, or start with --save and --overwrite.");
    }

    private Either<String, SaveFile> write(SaveFile file, Game<?> game) {
        try {
            return file.save(formats.write(game)).mapLeft(Refusal::message);
        } catch (InvalidValueException tooLong) {
            return Either.left(
                    "Nothing was saved: the duel is past the limit of " + Document.MAX_LENGTH + " characters.");
        }
    }

    private Option<SaveFile> find(Path path) {
        return own.find(file -> PlayCommand.isSame(file.path(), path));
    }
}
