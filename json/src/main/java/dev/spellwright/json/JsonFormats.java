package dev.spellwright.json;

import dev.spellwright.core.Game;
import dev.spellwright.core.GameRules;
import dev.spellwright.core.Journal;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Dice;
import io.vavr.control.Either;
import java.nio.file.Path;
import java.util.function.BiFunction;
import java.util.function.Function;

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

    /** These formats, also for games under these rules, whose state and actions are records. */
    public JsonFormats with(GameRules<?> rules) {
        return with(RulesFormat.reflecting(rules));
    }

    /** These formats, also for games under these rules. */
    public JsonFormats with(RulesFormat<?> rules) {
        return new JsonFormats(Roster.ofAll(formats.toSeq().map(format -> format.with(rules))));
    }

    /** These formats, giving these dice to games that were saved on the host's own generator. */
    public JsonFormats withHostDice(Dice dice) {
        return new JsonFormats(Roster.ofAll(formats.toSeq().map(format -> format.withHostDice(dice))));
    }

    /** These formats, asking a function for the spreadsheet that a file names with {@code spells: book.csv}. */
    public JsonFormats withSheets(Function<String, Either<Refusal, Document>> sheets) {
        return new JsonFormats(Roster.ofAll(formats.toSeq().map(format -> format.withSheets(sheets))));
    }

    /** These formats, for reading a file that may name a spreadsheet in or under its own folder. */
    public JsonFormats withSheetsBeside(Path file) {
        return withSheets(name -> FileReading.loadBeside(file, name));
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
        return bySystem(document, JsonFormat::game);
    }

    /** A saved journal of any of these systems. Reading does not replay it. */
    public Either<Refusal, Journal<?>> readJournal(Document document) {
        return bySystem(document, JsonFormat::journal);
    }

    /** A hand-written scenario for any of these systems. */
    public Either<Refusal, Scenario<?>> readScenario(Document document) {
        return bySystem(document, JsonFormat::scenario);
    }

    /** A hand-written file with a shape of your own, for whichever system its key "system" names. */
    public <T> Either<Refusal, T> read(Document document, Function<JsonFormat<?>, Shape<T>> shape) {
        return bySystem(document, (format, node) -> format.withAllFaults(node, shape.apply(format)));
    }

    private <T> Either<Refusal, T> bySystem(Document document, BiFunction<JsonFormat<?>, Node, T> reader) {
        return Documents.read(document, node -> {
            Saves.versionOf(node);
            return reader.apply(Words.choose(node.get("system"), formats.toSeq(), JsonFormat::name), node);
        });
    }
}
