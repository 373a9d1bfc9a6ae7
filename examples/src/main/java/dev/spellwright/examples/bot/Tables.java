package dev.spellwright.examples.bot;

import dev.spellwright.core.Game;
import dev.spellwright.core.Refusal;
import dev.spellwright.json.Document;
import dev.spellwright.json.JsonFormats;
import io.vavr.control.Either;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;

/** One saved game for each chat channel. The files are the only state, so a restart loses nothing. */
public final class Tables {
    /** What to say, and the game to carry on from. */
    record Turn(String reply, Game<?> game) {}

    private static final int LOCKS = 64;

    private final Path folder;
    private final JsonFormats formats;
    private final Object[] locks = Stream.generate(Object::new).limit(LOCKS).toArray();

    /** Tables kept in a folder that exists. */
    public Tables(Path folder, JsonFormats formats) {
        this.folder = folder;
        this.formats = formats;
    }

    /** Sets a channel's game, as its GM would. */
    public void open(String channel, Game<?> game) {
        synchronized (lockOf(channel)) {
            try {
                formats.write(game).saveTo(fileOf(channel));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** Games are immutable, so only the step from one to the next needs a lock. It is saved before anyone hears of it. */
    String take(String channel, Function<Game<?>, Either<Refusal, Turn>> turn) {
        synchronized (lockOf(channel)) {
            if (!Files.exists(fileOf(channel))) {
                return "No game is open here.";
            }
            // A damaged save is the operator's to hear of: its refusal names the file and may quote the dice.
            Game<?> before =
                    Document.load(fileOf(channel)).flatMap(formats::readGame).getOrElseThrow(Refusal::toException);
            return turn.apply(before).fold(Refusal::message, taken -> {
                if (!taken.game.equals(before)) {
                    open(channel, taken.game);
                }
                return taken.reply;
            });
        }
    }

    private Object lockOf(String channel) {
        return locks[Math.floorMod(channel.hashCode(), LOCKS)];
    }

    /** Named by a hash, so that no channel's name can lead out of the folder. */
    private Path fileOf(String channel) {
        return folder.resolve(UUID.nameUUIDFromBytes(channel.getBytes(StandardCharsets.UTF_8)) + ".json");
    }
}
