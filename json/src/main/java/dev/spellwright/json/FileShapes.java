package dev.spellwright.json;

import static dev.spellwright.json.codec.Codecs.INT;
import static dev.spellwright.json.codec.Codecs.LONG;
import static dev.spellwright.json.codec.Codecs.seq;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Journal;
import dev.spellwright.core.Journal.Entry;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Result;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Spell;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Roll;
import dev.spellwright.json.codec.Codec;
import dev.spellwright.json.codec.Codecs;
import dev.spellwright.json.codec.Form;
import dev.spellwright.json.codec.Node;
import dev.spellwright.json.codec.Registry;
import dev.spellwright.json.codec.Supplied;
import dev.spellwright.json.codec.Unreadable;
import dev.spellwright.json.codec.Words;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The whole files of one system: saved games, saved journals and scenarios. */
record FileShapes<S extends Scene>(
        MagicSystem<S> standard,
        Codec<MagicSystem<S>> rules,
        Codec<S> scene,
        Codec<S> casters,
        Codec<Roster<Spell>> spells,
        Codec<Action<S, ?>> action,
        Codec<Entry<S>> entry) {
    /** Raise this when a released key changes, and keep reading the earlier versions. */
    private static final int VERSION = 1;

    @SuppressWarnings("unchecked") // Class literals cannot say that these are this system's own.
    static <S extends Scene> FileShapes<S> of(
            Registry registry, MagicSystem<S> standard, Class<S> sceneType, Codec<S> casters, Seq<Class<?>> actions) {

        var action = (Codec<Action<S, ?>>) (Codec<?>) registry.union(Action.class, "action", actions);
        Form<Entry<S>> entry = new Form<>();
        var played = entry.required("play", action, Entry::action);
        var rolls = entry.required("rolls", seq(registry.get(Roll.class)), Entry::rolls);
        var result = entry.required("result", registry.get(Result.class), Entry::result);
        return new FileShapes<>(
                standard,
                (Codec<MagicSystem<S>>) registry.get(standard.getClass()),
                registry.get(sceneType),
                casters,
                Codecs.roster(registry.get(Spell.class)),
                action,
                entry.making(given -> new Entry<>(played.in(given), rolls.in(given), result.in(given))));
    }

    String systemName() {
        return standard.name();
    }

    /** Comes before all else, since a later version may have keys and systems that this one lacks. */
    static void checkVersion(Node file) {
        Node version = file.find("version");
        int number = version == null ? VERSION : INT.read(version, Supplied.NOTHING);
        if (number > VERSION) {
            throw new Unreadable(JsonReason.NEWER_VERSION.refuse(file.file(), number, VERSION));
        }
        if (version != null && number < 1) {
            throw version.wrong("a version from 1 to " + VERSION);
        }
    }

    Codec<Game<S>> game() {
        Form<Game<S>> form = saved("spellwright game");
        var houseRules = form.required("houseRules", rules, Game::system);
        var table = form.required("scene", scene, Game::scene);
        var dice = form.required("dice", CoreShapes.DICE, Game::dice);
        return checked(
                "spellwright game",
                form.making(given -> Game.of(houseRules.in(given), table.in(given), dice.in(given))));
    }

    Codec<Journal<S>> journal() {
        Form<Journal<S>> form = saved("spellwright journal");
        var houseRules =
                form.required("houseRules", rules, journal -> journal.start().system());
        var first =
                form.required("firstScene", scene, journal -> journal.start().scene());
        var firstDice = form.required(
                "firstDice", CoreShapes.DICE, journal -> journal.start().dice());
        var steps = form.required("steps", seq(entry), Journal::entries);
        var last = form.required("lastScene", scene, journal -> journal.game().scene());
        var lastDice = form.required(
                "lastDice", CoreShapes.DICE, journal -> journal.game().dice());
        return checked(
                "spellwright journal",
                form.making(given -> Journal.of(
                        Game.of(houseRules.in(given), first.in(given), firstDice.in(given)),
                        steps.in(given),
                        Game.of(houseRules.in(given), last.in(given), lastDice.in(given)))));
    }

    Scenario<S> readScenario(Node file, Supplied supplied) {
        checkVersion(file);
        Form<Scenario<S>> form = new Form<>();
        form.readOnly("version", INT);
        form.required("system", only(systemName()), scenario -> systemName());
        var houseRules = form.readOnly("houseRules", rules);
        form.readOnly("spells", spells);
        var table = form.readOnly("casters", casters);
        var seed = form.readOnly("seed", LONG);
        var faces = form.readOnly("faces", seq(INT));
        var actions = form.required("actions", seq(action), Scenario::actions);
        // Casters and actions name the listed spells, wherever in the file the list stands.
        Node listed = file.find("spells");
        return form.making(given -> {
                    if (seed.in(given).isDefined() && faces.in(given).isDefined()) {
                        throw new InvalidValueException("faces", "cannot be given together with a seed; keep one");
                    }
                    Option<Dice> dice = seed.in(given)
                            .map(Dice::seeded)
                            .orElse(faces.in(given).map(Dice::scripted));
                    S start = table.in(given).getOrElse(() -> casters.read(Node.emptyList(), supplied));
                    return new Scenario<>(houseRules.in(given).getOrElse(standard), start, dice, actions.in(given));
                })
                .read(file, listed == null ? supplied : supplied.withSpells(spells.read(listed, supplied)));
    }

    private <T> Form<T> saved(String kind) {
        Form<T> form = new Form<>();
        form.required("format", only(kind), value -> kind);
        form.required("version", INT, value -> VERSION);
        form.required("system", only(systemName()), value -> systemName());
        return form;
    }

    /** Says that a file is of another kind or version before complaining of its keys. */
    private static <T> Codec<T> checked(String kind, Codec<T> codec) {
        return Codec.of(
                (file, supplied) -> {
                    checkVersion(file);
                    if (file.find("format") == null) {
                        throw new Unreadable(JsonReason.NOT_A_SAVE.refuse(file.file()));
                    }
                    only(kind).read(file.get("format"), supplied);
                    return codec.read(file, supplied);
                },
                codec::write);
    }

    private static Codec<String> only(String word) {
        return Codec.of((node, supplied) -> Words.choose(node, List.of(word), each -> each), Codecs.TEXT::write);
    }
}
