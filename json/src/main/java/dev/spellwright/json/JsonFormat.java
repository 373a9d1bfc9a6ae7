package dev.spellwright.json;

import static dev.spellwright.json.Answers.Layout.FULL;

import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.verse.RhymeJudge;
import dev.spellwright.core.Action;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Event;
import dev.spellwright.core.Game;
import dev.spellwright.core.GameRules;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Journal;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Named;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Spell;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.json.Parts.Typed;
import dev.spellwright.json.Reading.Supplies;
import dev.spellwright.planeswalker.PlaneswalkerScene;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.Function;

/**
 * Reads and writes one system's games and their parts. Making a format takes a few milliseconds, so keep it; it may be
 * shared between threads. Only a written game or journal holds the dice.
 *
 * @param <S> the system's scene
 */
public final class JsonFormat<S extends Scene> implements Named {
    final Parts<S> parts;
    private final Roster<Hosted<?>> hosts;
    private final Supplies supplies;

    private final Shape<Action<S, ?>> action;
    private final Shape<Result> result;
    private final Shape<Refusal> refusal;
    private final Saves<S> saves;

    @SuppressWarnings("unchecked") // A format's actions are those of its own system, or play in any.
    private JsonFormat(Parts<S> parts, Roster<Hosted<?>> hosts, Supplies supplies) {
        this.parts = parts;
        this.hosts = hosts;
        this.supplies = supplies;
        Seq<Hosted<?>> all = hosts.toSeq();
        Shape<Event> event = all.foldLeft(parts.events(), (union, host) -> union.withOwned(host.name(), host.events()));
        this.action = (Shape<Action<S, ?>>)
                (Shape<?>) all.foldLeft(parts.actions(), (union, host) -> union.withOwned(host.name(), host.actions()));
        this.result = Answers.result(FULL, event, parts.caster(), parts.spell());
        this.refusal = Answers.refusal(parts.reasons(), all.map(Hosted::format));
        this.saves = new Saves<>(parts, hosts, Steps.shape(parts, action, event));
    }

    static <S extends Scene> JsonFormat<S> of(Parts<S> parts) {
        return new JsonFormat<>(parts, Roster.empty(), Supplies.NONE);
    }

    /** The format of Bluvardy. A game saved with the host's own rhyme judge is refused at loading. */
    public static JsonFormat<BluvardyScene> bluvardy() {
        return BluvardyShapes.format(Option.none());
    }

    /** The format of Bluvardy, which gives this judge to games that were saved with the host's own. */
    public static JsonFormat<BluvardyScene> bluvardy(RhymeJudge hostJudge) {
        return BluvardyShapes.format(Option.some(hostJudge));
    }

    /** The format of Fudge. */
    public static JsonFormat<FudgeScene> fudge() {
        return FudgeShapes.format();
    }

    /** The format of Planeswalker. */
    public static JsonFormat<PlaneswalkerScene> planeswalker() {
        return PlaneswalkerShapes.format();
    }

    /** Starts the format of another system, given its standard rules: a record whose components are its house rules. */
    public static <S extends Scene> FormatBuilder<S> builder(MagicSystem<S> standard, Class<S> scene) {
        return FormatBuilder.reflecting(standard, scene);
    }

    /** Starts the format of another system with no reflection, given its standard rules and the shape of its house rules. */
    public static <S extends Scene, R extends MagicSystem<S>> FormatBuilder<S> stating(
            R standard, Shape<R> houseRules) {
        return FormatBuilder.stating(standard, houseRules);
    }

    /** The system's name, as files give it. */
    @Override
    public String name() {
        return parts.standard().name();
    }

    /** This format, also for games under these rules, whose state and actions are records. */
    public JsonFormat<S> with(GameRules<?> rules) {
        return with(RulesFormat.reflecting(rules));
    }

    /** This format, also for games under these rules, in place of any of the same name. */
    public JsonFormat<S> with(RulesFormat<?> rules) {
        return new JsonFormat<>(parts, hosts.with(Hosted.of(rules, this)), supplies);
    }

    /** This format, giving these dice to games that were saved on the host's own generator. */
    public JsonFormat<S> withHostDice(Dice dice) {
        return new JsonFormat<>(parts, hosts, new Supplies(supplies.spells(), Option.some(dice), supplies.sheets()));
    }

    /** This format, letting documents give any of these spells by its name alone. */
    public JsonFormat<S> withSpells(Iterable<? extends Spell> more) {
        Roster<Spell> spells = List.<Spell>ofAll(more).foldLeft(supplies.spells(), Roster::with);
        return new JsonFormat<>(parts, hosts, new Supplies(spells, supplies.hostDice(), supplies.sheets()));
    }

    /**
     * This format, asking a function for the spreadsheet that a file names with {@code spells: book.csv}. It is never
     * asked for a name that leads out of a folder.
     */
    public JsonFormat<S> withSheets(Function<String, Either<Refusal, Document>> sheets) {
        return new JsonFormat<>(parts, hosts, new Supplies(supplies.spells(), supplies.hostDice(), sheets));
    }

    /** The system with no house rules. */
    public MagicSystem<S> standard() {
        return parts.standard();
    }

    /** The shape of the system's house rules, to be part of a shape of your own. */
    public Shape<MagicSystem<S>> houseRules() {
        return parts.houseRules();
    }

    /** The shape of the system's spell. */
    public Shape<Spell> spell() {
        return parts.spell();
    }

    /** The shape of the system's caster. */
    public Shape<Caster> caster() {
        return parts.caster();
    }

    /** The opening scene of these casters, who must be the system's own. */
    public S sceneOf(Iterable<? extends Caster> casters) {
        return parts.sceneOf().apply(Roster.ofAll(casters));
    }

    /** A saved game: house rules, scene, the host's own state and the position of the dice. Keep it from players. */
    public Document write(Game<S> game) {
        return Documents.write(saves.game(), game);
    }

    /** A saved journal, which holds the dice too. */
    public Document write(Journal<S> journal) {
        return Documents.write(saves.journal(), journal);
    }

    /** One step of a journal, with its action, faces and result, which players may see. */
    public Document write(Journal.Entry<S> entry) {
        return Documents.write(Answers.step(FULL, action, result), entry);
    }

    /** A scene. */
    public Document write(S scene) {
        return Documents.write(parts.scenes().shape(), scene);
    }

    /** An action. */
    public Document write(Action<? super S, ?> played) {
        return Documents.write(action, Action.narrow(played));
    }

    /** A result, with its summary. */
    public Document write(Result outcome) {
        return Documents.write(result, outcome);
    }

    /** A refusal, with its code, details and message. */
    public Document write(Refusal refused) {
        return Documents.write(refusal, refused);
    }

    /** A value with a shape of your own. */
    public <T> Document write(T value, Shape<T> shape) {
        return Documents.write(shape, value);
    }

    /** A list of the system's spells or casters, as {@link #readAll} reads it. */
    public <T extends Named> Document writeAll(Iterable<T> values, Class<T> type) {
        return Documents.write(Containers.each(shapeOf(type)), values);
    }

    /** An object as a row of a spreadsheet, as {@link #readCells} reads it: the text under each name, in order. */
    public <T> Map<String, String> writeCells(T value, Shape<T> shape) {
        return Cells.of(JsonTree.parse("", Documents.oneLine(shape, value)));
    }

    /** A saved game. */
    public Either<Refusal, Game<S>> readGame(Document document) {
        return Documents.read(document, this::game);
    }

    /** A saved journal. Reading does not replay it. */
    public Either<Refusal, Journal<S>> readJournal(Document document) {
        return Documents.read(document, this::journal);
    }

    /** A hand-written scenario. It is refused with all its {@link Faults}. */
    public Either<Refusal, Scenario<S>> readScenario(Document document) {
        return Documents.read(document, this::scenario);
    }

    /** An action. */
    public Either<Refusal, Action<S, ?>> readAction(Document document) {
        return Documents.read(document, node -> toFirstFault(node, action));
    }

    /** One value: the system's scene, caster or spell, a {@code Result} or {@code CastResult}, or a {@code Refusal}. */
    public <T> Either<Refusal, T> read(Document document, Class<T> type) {
        return Documents.read(document, node -> toFirstFault(node, shapeOf(type)));
    }

    /** A hand-written file with a shape of your own. It is refused with all its {@link Faults}. */
    public <T> Either<Refusal, T> read(Document document, Shape<T> shape) {
        return Documents.read(document, node -> withAllFaults(node, shape));
    }

    /** A list of the system's spells or casters. It is refused with all its {@link Faults}. */
    public <T extends Named> Either<Refusal, Roster<T>> readAll(Document document, Class<T> type) {
        return read(document, Shape.roster(shapeOf(type)));
    }

    /**
     * An object from a row of a spreadsheet, given as pairs of a column's name and a cell's text. An empty cell is a key
     * left out, commas part a list, and the column "data.heals" is the key heals within data. Faults give the row as their
     * line, and the column in their path.
     */
    public <T> Either<Refusal, T> readCells(
            String file, int row, Iterable<Tuple2<String, String>> cells, Shape<T> shape) {
        return Documents.attempt(() -> withAllFaults(Cells.toNode(file, row, cells), shape));
    }

    /**
     * A spreadsheet with one thing in each row, such as {@link #spell}. Columns that are not the shape's keys go to its
     * data. It is refused with all its {@link Faults}, each with its row and column.
     */
    public <T extends Named> Either<Refusal, Roster<T>> readSheet(Document document, Shape<T> shape) {
        return Documents.attempt(() -> Sheet.read(document, shape, new Reading(supplies, Faults.MAX + 1)));
    }

    /** A spreadsheet that {@link #readSheet} reads back the same, but for any note that is blank. */
    public <T extends Named> Document writeSheet(Iterable<? extends T> values, Shape<T> shape) {
        return Document.csv(Sheet.write(List.<T>ofAll(values).map(value -> writeCells(value, shape)), shape));
    }

    Game<S> game(Node file) {
        return toFirstFault(file, saves.game());
    }

    Journal<S> journal(Node file) {
        return toFirstFault(file, saves.journal());
    }

    /** Another version or system would put every key at fault, so those come first. */
    Scenario<S> scenario(Node file) {
        Saves.versionOf(file);
        Option.of(file.find("system")).forEach(system -> toFirstFault(system, Saves.only(name())));
        return withAllFaults(file, Scenarios.shape(parts, action));
    }

    private <T> T toFirstFault(Node node, Shape<T> shape) {
        return shape.read(node, new Reading(supplies, 1));
    }

    <T> T withAllFaults(Node node, Shape<T> shape) {
        return shape.read(node, new Reading(supplies, Faults.MAX + 1));
    }

    @SuppressWarnings("unchecked") // Each shape stands beside its own type.
    private <T> Shape<T> shapeOf(Class<T> type) {
        return (Shape<T>) List.<Typed<?>>of(
                        parts.scenes(),
                        parts.casters(),
                        parts.spells(),
                        new Typed<>(Caster.class, caster()),
                        new Typed<>(Spell.class, spell()),
                        new Typed<>(Result.class, result),
                        new Typed<>(CastResult.class, result.as(Answers::castResult, cast -> cast)),
                        new Typed<>(Refusal.class, refusal))
                .find(typed -> typed.type() == type)
                .getOrElseThrow(() -> new InvalidValueException(
                        "type",
                        "must be the scene, caster or spell of " + name() + ", a result or a refusal: "
                                + type.getName()))
                .shape();
    }
}
