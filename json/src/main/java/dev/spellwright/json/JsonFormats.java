package dev.spellwright.json;

import dev.spellwright.core.Game;
import dev.spellwright.core.Journal;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.json.codec.Documents;
import dev.spellwright.json.codec.Node;
import dev.spellwright.json.codec.Words;
import io.vavr.control.Either;
import java.util.function.BiFunction;

/** The formats of several systems, for a host that learns which one a file holds only by reading it. */
public final class JsonFormats {
    private final Roster<JsonFormat<?>> formats;

    private JsonFormats(Roster<JsonFormat<?>> formats) {
        this.formats = formats;
    }

    /** The formats of Bluvardy, Fudge and Planeswalker. */
    public static JsonFormats standard() {
        return new JsonFormats(Roster.of(JsonFormat.bluvardy(), JsonFormat.fudge(), JsonFormat.planeswalker()));
    }

    /** These formats with one more, in place of any for the same system. */
    public JsonFormats with(JsonFormat<?> format) {
        return new JsonFormats(formats.with(format));
    }

    /** These formats, giving these dice to games that were saved on the host's own generator. */
    public JsonFormats withHostDice(Dice dice) {
        return new JsonFormats(Roster.ofAll(formats.toSeq().map(format -> format.withHostDice(dice))));
    }

    /** The format of a game's system, which must be one of these. */
    @SuppressWarnings("unchecked") // A system's name stands for its scene.
    public <S extends Scene> JsonFormat<S> formatOf(Game<S> game) {
        return (JsonFormat<S>) formats.get(game.system().name());
    }

    /** A saved game: house rules, scene and the position of the dice. Keep it from players. */
    public <S extends Scene> Document write(Game<S> game) {
        return formatOf(game).write(game);
    }

    /** A saved game of any of these systems. */
    public Either<Refusal, Game<?>> readGame(Document document) {
        return read(document, (format, node) -> format.files.game().read(node, format.supplied));
    }

    /** A saved journal of any of these systems. Reading does not replay it. */
    public Either<Refusal, Journal<?>> readJournal(Document document) {
        return read(document, (format, node) -> format.files.journal().read(node, format.supplied));
    }

    /** A hand-written scenario for any of these systems. */
    public Either<Refusal, Scenario<?>> readScenario(Document document) {
        return read(document, (format, node) -> format.files.readScenario(node, format.supplied));
    }

    private <T> Either<Refusal, T> read(Document document, BiFunction<JsonFormat<?>, Node, T> reader) {
        return Documents.read(document, node -> {
            FileShapes.checkVersion(node);
            return reader.apply(Words.choose(node.get("system"), formats.toSeq(), JsonFormat::name), node);
        });
    }
}
