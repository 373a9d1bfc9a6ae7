package dev.spellwright.json;

import static dev.spellwright.json.Shape.INT;
import static dev.spellwright.json.Shape.TEXT;

import dev.spellwright.core.Game;
import dev.spellwright.core.GameRules;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Journal;
import dev.spellwright.core.Journal.Entry;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Dice;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The saved games and journals of one system, under any of the host's own rules or none. */
record Saves<S extends Scene>(Parts<S> parts, Roster<Hosted<?>> hosts, Shape<Seq<Entry<S>>> steps) {
    private static final String GAME = "spellwright game";
    private static final String JOURNAL = "spellwright journal";

    /** The keys of a game at one moment, and how their values make it. */
    private record Moment<T, S extends Scene>(
            Seq<Key<? super T, ?>> keys, BiFunction<MagicSystem<S>, Key.Values, Game<S>> game) {}

    /** Comes before all else, since a later version may have keys and systems that this one lacks. */
    static int versionOf(Node file) {
        Node version = file.find("version");
        int number = version == null ? Reading.VERSION : INT.read(version, new Reading(Reading.Supplies.NONE, 1));
        if (number > Reading.VERSION) {
            throw new Unreadable(JsonReason.NEWER_VERSION.refuse(file.file(), number, Reading.VERSION));
        }
        if (version != null && number < 1) {
            throw version.wrong("a version from 1 to " + Reading.VERSION);
        }
        return number;
    }

    static Shape<String> only(String word) {
        return Shape.words(List.of(word), same -> same);
    }

    Shape<Game<S>> game() {
        return file(GAME, game -> game, host -> {
            Key<Game<S>, MagicSystem<S>> system = parts.houseRules().key("houseRules", Game::system);
            Moment<Game<S>, S> now = moment("", game -> game, host);
            return new Keyed<>(
                    this.<Game<S>>heading(GAME, host).append(system).appendAll(now.keys),
                    v -> now.game.apply(v.get(system), v));
        });
    }

    Shape<Journal<S>> journal() {
        return file(JOURNAL, Saves::startOf, host -> {
            Key<Journal<S>, MagicSystem<S>> system = parts.houseRules()
                    .key("houseRules", journal -> journal.start().system());
            Moment<Journal<S>, S> first = moment("first", Journal::start, host);
            Key<Journal<S>, Seq<Entry<S>>> entries = steps.key("steps", Journal::entries);
            Moment<Journal<S>, S> last = moment("last", Journal::game, host);
            return new Keyed<>(
                    this.<Journal<S>>heading(JOURNAL, host)
                            .append(system)
                            .appendAll(first.keys)
                            .append(entries)
                            .appendAll(last.keys),
                    v -> Journal.of(
                            first.game.apply(v.get(system), v), v.get(entries), last.game.apply(v.get(system), v)));
        });
    }

    private static <S extends Scene> Game<S> startOf(Journal<S> journal) {
        if (!journal.start().rules().equals(journal.game().rules())) {
            throw new InvalidValueException("journal", "must start and end under the same rules");
        }
        return journal.start();
    }

    /** Says that a file is of another kind or version, or needs rules, before complaining of its keys. */
    private <T> Shape<T> file(String kind, Function<T, Game<S>> game, Function<Option<Hosted<?>>, Shape<T>> under) {
        return new Custom<>(
                (file, reading) -> {
                    reading.setVersion(versionOf(file));
                    if (file.find("format") == null) {
                        throw new Unreadable(JsonReason.NOT_A_SAVE.refuse(file.file()));
                    }
                    only(kind).read(file.get("format"), reading);
                    only(parts.standard().name()).read(file.get("system"), reading);
                    return under.apply(Option.of(file.find("rules")).map(this::hostNamed))
                            .read(file, reading);
                },
                (value, out) ->
                        under.apply(game.apply(value).rules().map(this::hostOf)).write(value, out));
    }

    private Hosted<?> hostNamed(Node rules) {
        String name = rules.scalar("the name of a game's own rules");
        return hosts.find(name).getOrElseThrow(() -> rules.refuse(JsonReason.RULES_NEEDED, name, hosts.summary()));
    }

    private Hosted<?> hostOf(GameRules<?> rules) {
        return hosts.find(rules.name())
                .filter(host -> host.format().stateType == rules.stateType())
                .getOrElseThrow(() -> new InvalidValueException(
                        "game",
                        "has the rules " + rules.name()
                                + ", which this format lacks. Write it with format.with(rules)"));
    }

    private <T> Seq<Key<? super T, ?>> heading(String kind, Option<Hosted<?>> host) {
        String system = parts.standard().name();
        return List.<Key<? super T, ?>>of(
                        TEXT.key("format", value -> kind),
                        INT.key("version", value -> Reading.VERSION),
                        TEXT.key("system", value -> system))
                .appendAll(host.map(rules -> TEXT.<T>key("rules", value -> rules.name())));
    }

    private <T> Moment<T, S> moment(String when, Function<T, Game<S>> game, Option<Hosted<?>> host) {
        Key<T, S> scene = parts.scenes().shape().key(named(when, "Scene"), game.andThen(Game::scene));
        Key<T, Dice> dice = CoreShapes.DICE.key(named(when, "Dice"), game.andThen(Game::dice));
        Moment<T, S> bare =
                new Moment<>(List.of(scene, dice), (system, v) -> Game.of(system, v.get(scene), v.get(dice)));
        return host.isEmpty() ? bare : hosted(bare, when, game, host.get());
    }

    private <T, H> Moment<T, S> hosted(Moment<T, S> bare, String when, Function<T, Game<S>> game, Hosted<H> host) {
        Key<T, H> state = host.state().key(named(when, "State"), game.andThen(host::stateOf));
        Key<T, Integer> round = INT.key(named(when, "Round"), game.andThen(Game::round));
        return new Moment<>(
                bare.keys.append(state).append(round),
                (system, v) -> host.resume(bare.game.apply(system, v), v.get(state), v.get(round)));
    }

    private static String named(String when, String what) {
        return when.isEmpty() ? what.toLowerCase(Locale.ROOT) : when + what;
    }
}
