package dev.spellwright.json;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.verse.RhymeJudge;
import dev.spellwright.core.Action;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Event;
import dev.spellwright.core.Game;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Journal;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Named;
import dev.spellwright.core.Reason;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Spell;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.json.codec.Codec;
import dev.spellwright.json.codec.Codecs;
import dev.spellwright.json.codec.Documents;
import dev.spellwright.json.codec.Registry;
import dev.spellwright.json.codec.Supplied;
import dev.spellwright.planeswalker.PlaneswalkerScene;
import io.vavr.collection.List;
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
    private final Registry registry;
    final FileShapes<S> files;
    final Supplied supplied;

    private JsonFormat(Registry registry, FileShapes<S> files, Supplied supplied) {
        this.registry = registry;
        this.files = files;
        this.supplied = supplied;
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
    public static <S extends Scene> Builder<S> builder(MagicSystem<S> standard, Class<S> scene) {
        return new Builder<>(standard, scene);
    }

    /** The system's name, as files give it. */
    @Override
    public String name() {
        return files.systemName();
    }

    /** This format, giving these dice to games that were saved on the host's own generator. */
    public JsonFormat<S> withHostDice(Dice dice) {
        return new JsonFormat<>(registry, files, new Supplied(supplied.spells(), Option.some(dice)));
    }

    /** This format, letting documents give any of these spells by its name alone. */
    public JsonFormat<S> withSpells(Iterable<? extends Spell> spells) {
        return new JsonFormat<>(registry, files, supplied.withSpells(spells));
    }

    /** A saved game: house rules, scene and the position of the dice. Keep it from players. */
    public Document write(Game<S> game) {
        return Documents.write(files.game(), game);
    }

    /** A saved journal, which holds the dice too. */
    public Document write(Journal<S> journal) {
        return Documents.write(files.journal(), journal);
    }

    /** One step of a journal, with its action, faces and result, which players may see. */
    public Document write(Journal.Entry<S> entry) {
        return Documents.write(files.entry(), entry);
    }

    /** A scene. */
    public Document write(S scene) {
        return Documents.write(files.scene(), scene);
    }

    /** An action. */
    public Document write(Action<S, ?> action) {
        return Documents.write(files.action(), action);
    }

    /** A result, with its summary. */
    public Document write(Result result) {
        return Documents.write(registry.get(Result.class), result);
    }

    /** A refusal, with its code, details and message. */
    public Document write(Refusal refusal) {
        return Documents.write(registry.get(Refusal.class), refusal);
    }

    /** A list of the system's spells or casters, as {@link #readAll} reads it. */
    public <T extends Named> Document writeAll(Iterable<T> values, Class<T> type) {
        return Documents.write(Codecs.each(registry.get(type)), values);
    }

    /** A saved game. */
    public Either<Refusal, Game<S>> readGame(Document document) {
        return read(document, files.game());
    }

    /** A saved journal. Reading does not replay it. */
    public Either<Refusal, Journal<S>> readJournal(Document document) {
        return read(document, files.journal());
    }

    /** A hand-written scenario. */
    public Either<Refusal, Scenario<S>> readScenario(Document document) {
        return Documents.read(document, node -> files.readScenario(node, supplied));
    }

    /** An action. */
    public Either<Refusal, Action<S, ?>> readAction(Document document) {
        return read(document, files.action());
    }

    /** One value: the system's scene, caster or spell, a {@code Result} or {@code CastResult}, or a {@code Refusal}. */
    public <T> Either<Refusal, T> read(Document document, Class<T> type) {
        return read(document, registry.get(type));
    }

    /** A list of the system's spells or casters. */
    public <T extends Named> Either<Refusal, Roster<T>> readAll(Document document, Class<T> type) {
        return read(document, Codecs.roster(registry.get(type)));
    }

    private <T> Either<Refusal, T> read(Document document, Codec<T> codec) {
        return Documents.read(document, node -> codec.read(node, supplied));
    }

    /**
     * Registers a system's types. A record is written with a key for each component, and may hold strings, ints, longs,
     * booleans, enums, records, sealed interfaces of records, and Vavr's {@code Option}, {@code Seq}, {@code SortedSet}
     * and {@code SortedMap} with string keys, or a {@code Roster}. On the module path, open its package to this module.
     *
     * @param <S> the system's scene
     */
    public static final class Builder<S extends Scene> {
        final Registry registry;
        private final MagicSystem<S> standard;

        private final Class<S> sceneType;
        private Option<Function<Registry, Codec<S>>> sceneOfCasters = Option.none();
        private Seq<Class<?>> actions = List.empty();
        private Seq<Class<?>> events = List.empty();
        private Seq<Reason> reasons = List.empty();
        private Option<Class<? extends Spell>> spellType = Option.none();
        private Option<Class<? extends Caster>> casterType = Option.none();

        private Builder(MagicSystem<S> standard, Class<S> sceneType) {
            this.registry = new Registry(standard);
            this.standard = standard;

            this.sceneType = sceneType;
            CoreShapes.registerValues(registry);
        }

        /** The system's caster, and how a scenario's casters make a scene. Required. */
        @CanIgnoreReturnValue
        public <C extends Caster> Builder<S> casters(Class<C> type, Function<Roster<C>, S> scene) {
            casterType = Option.some(type);
            sceneOfCasters = Option.some(types -> Codecs.roster(types.get(type))
                    .as(scene, whole -> Roster.ofAll(whole.casters().toSeq().map(type::cast))));
            return this;
        }

        /** The system's spell. Required. */
        @CanIgnoreReturnValue
        public Builder<S> spells(Class<? extends Spell> type) {
            spellType = Option.some(type);
            return this;
        }

        /** Adds an action that is a record, or every record of a sealed interface. */
        @CanIgnoreReturnValue
        public Builder<S> actions(Class<?> type) {
            actions = actions.append(type);
            return this;
        }

        /** Adds an event that is a record, or every record of a sealed interface. */
        @CanIgnoreReturnValue
        public Builder<S> events(Class<? extends Event> type) {
            events = events.append(type);
            return this;
        }

        /** Adds the system's own reasons for refusals. */
        @CanIgnoreReturnValue
        public Builder<S> reasons(Reason... values) {
            reasons = reasons.appendAll(List.of(values));
            return this;
        }

        /** Writes a type that is not a record as one that has a format, such as {@code String} or a record. */
        @CanIgnoreReturnValue
        public <T, W> Builder<S> writing(Class<T> type, Class<W> as, Function<T, W> write, Function<W, T> read) {
            registry.put(type, registry.get(as).as(read, write));
            return this;
        }

        /** The format. A type that has none is rejected here, not at the first save. */
        public JsonFormat<S> build() {
            if (casterType.isEmpty() || spellType.isEmpty()) {
                throw new InvalidValueException(casterType.isEmpty() ? "casters" : "spells", "must be registered");
            }
            CoreShapes.registerAnswers(registry, casterType.get(), spellType.get(), events, reasons);
            FileShapes<S> files = FileShapes.of(
                    registry, standard, sceneType, sceneOfCasters.get().apply(registry), actions);
            return new JsonFormat<>(registry, files, Supplied.NOTHING);
        }
    }
}
