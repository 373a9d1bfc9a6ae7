package dev.spellwright.examples.bot;

import dev.spellwright.core.Game;
import dev.spellwright.core.Refusal;
import dev.spellwright.json.JsonFormats;
import dev.spellwright.json.JsonReason;
import dev.spellwright.json.SaveFile;
import io.vavr.control.Either;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.function.Function;

/** One saved game for each chat channel. The files are the only state, so bots may restart or run side by side. */
public final class Tables {
    /** What to say, and the game to carry on from. */
    record Turn(String reply, Game<?> game) {}

    private final Path folder;
    private final JsonFormats formats;

    /** Tables kept in a folder that exists. */
    public Tables(Path folder, JsonFormats formats) {
        this.folder = folder;
        this.formats = formats;
    }

    /** Sets a channel's game, as its GM would. */
    public void open(String channel, Game<?> game) {
        try {
            formats.write(game).saveTo(fileOf(channel));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A turn is saved before anyone hears of it. If another was saved first, it is taken again from there. */
    String take(String channel, Function<Game<?>, Either<Refusal, Turn>> turn) {
        if (!Files.exists(fileOf(channel))) {
            return "No game is open here.";
        }
        while (true) {
            // A damaged save is the operator's to hear of: its refusal names the file and may quote the dice.
            SaveFile file = SaveFile.load(fileOf(channel)).getOrElseThrow(Refusal::toException);
            Game<?> before = formats.readGame(file.document()).getOrElseThrow(Refusal::toException);
            Turn taken = turn.apply(before).getOrElseGet(refusal -> new Turn(refusal.message(), before));
            if (taken.game.equals(before) || isSaved(file, taken.game)) {
                return taken.reply;
            }
        }
    }

    private boolean isSaved(SaveFile file, Game<?> game) {
        Either<Refusal, SaveFile> saved = file.save(formats.write(game));
        if (saved.isLeft() && saved.getLeft().reason() != JsonReason.CHANGED_SINCE_LOADED) {
            throw saved.getLeft().toException();
        }
        return saved.isRight();
    }

    /** Named by a hash, so that no channel's name can lead out of the folder. */
    private Path fileOf(String channel) {
        return folder.resolve(UUID.nameUUIDFromBytes(channel.getBytes(StandardCharsets.UTF_8)) + ".json");
    }
}
