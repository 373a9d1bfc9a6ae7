package dev.spellwright.duel;

import dev.spellwright.core.Caster;
import dev.spellwright.core.Game;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Side;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.json.Document;
import dev.spellwright.json.Faults;
import dev.spellwright.json.JsonFormat;
import dev.spellwright.json.JsonFormats;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.nio.file.Path;
import java.util.function.Function;

/**
 * A duel as a designer writes it in YAML or JSON. With more than two casters and no sides it is a roster, of which any
 * {@link #pair} can be matched.
 *
 * @param <S> the system's scene
 */
public final class DuelFile<S extends Scene> {
    private final JsonFormat<S> format;
    private final MagicSystem<S> system;
    private final S scene;
    private final Duel duel;
    private final SpellSheet sheet;
    private final Seq<String> sides;
    private final Option<Long> seed;

    DuelFile(
            JsonFormat<S> format,
            MagicSystem<S> system,
            S scene,
            Duel duel,
            SpellSheet sheet,
            Seq<String> sides,
            Option<Long> seed) {
        this.format = format;
        this.system = system;
        this.scene = scene;
        this.duel = duel;
        this.sheet = sheet;
        this.sides = sides;
        this.seed = seed;
    }

    /**
     * Reads a duel file, or refuses it with all its {@link Faults}. If it names a spreadsheet, the function is asked for
     * the text under that name.
     */
    public static Either<Refusal, DuelFile<?>> read(
            Document document, Function<String, Either<Refusal, Document>> sheets) {
        return JsonFormats.standard().withSheets(sheets).read(document, DuelFileShape::of);
    }

    /** Reads a duel file from the disk. A spreadsheet that it names must be in or under its own folder. */
    public static Either<Refusal, DuelFile<?>> load(Path file) {
        return Document.load(file)
                .flatMap(document ->
                        JsonFormats.standard().withSheetsBeside(file).read(document, DuelFileShape::of));
    }

    /** The format of the file's system. */
    public JsonFormat<S> format() {
        return format;
    }

    /** The rules, with the file's house rules. */
    public MagicSystem<S> system() {
        return system;
    }

    /** The casters, in the order of their turns. */
    public S scene() {
        return scene;
    }

    /** The terms. The first caster's side is the first. In a roster all the others are on the second. */
    public Duel duel() {
        return duel;
    }

    /** The spells that the file or its spreadsheet lists, known to anyone or not. */
    public SpellSheet sheet() {
        return sheet;
    }

    /** The file's seed, if it gives one. */
    public Option<Long> seed() {
        return seed;
    }

    /** Whether there are more than two casters and no sides, so that it takes a {@link #pair} to start. */
    public boolean isRoster() {
        return sides.isEmpty() && duel.duelists().size() > 2;
    }

    /** What the file calls a side or, if it names none, who is on it. */
    public String nameOf(Side side) {
        return sides.isEmpty()
                ? duel.duelists()
                        .toSeq()
                        .filter(duelist -> duelist.side() == side)
                        .map(Duelist::name)
                        .mkString(", ")
                : sides.get(side == Side.FIRST ? 0 : 1);
    }

    /** The duel of two of the casters alone, in which the one named first goes first. */
    public Either<Refusal, DuelFile<S>> pair(String first, String second) {
        return Either.<Refusal, Caster, String>traverseRight(
                        List.of(first, second), name -> Casters.find(scene.casters(), name))
                .filterOrElse(
                        two -> !two.head().name().equals(two.last().name()),
                        two -> DuelFileReason.NO_RIVAL.refuse(two.head().name()))
                .map(two -> new DuelFile<>(
                        format,
                        system,
                        format.sceneOf(two),
                        new Duel(
                                Roster.of(on(Side.FIRST, first), on(Side.SECOND, second)),
                                duel.spells(),
                                duel.rounds()),
                        sheet,
                        List.empty(),
                        seed));
    }

    private Duelist on(Side side, String name) {
        Duelist duelist = duel.duelists().get(name);
        return Duelist.of(duelist.name(), side, duelist.hitPoints());
    }

    /** The game before the first turn. A roster is refused. */
    public Either<Refusal, Game<S>> start(Dice dice) {
        return isRoster()
                ? Either.left(DuelFileReason.PAIR_NEEDED.refuse(duel.duelists().summary()))
                : duel.start(system, scene, dice);
    }
}
