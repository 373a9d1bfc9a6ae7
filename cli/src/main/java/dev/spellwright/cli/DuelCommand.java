package dev.spellwright.cli;

import dev.spellwright.core.Game;
import dev.spellwright.core.Journal;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Side;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.search.Opponent;
import dev.spellwright.core.search.Strength;
import dev.spellwright.duel.Duel;
import dev.spellwright.duel.DuelFile;
import dev.spellwright.duel.DuelFormat;
import dev.spellwright.duel.DuelState;
import dev.spellwright.duel.Duelist;
import dev.spellwright.json.JsonFormats;
import dev.spellwright.json.JsonReason;
import dev.spellwright.json.SaveFile;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "duel",
        description = "Plays a duel against the computer or between two people, or carries on a saved one.",
        footer = {
            "  spellwright duel examples/duels/fudge.yaml",
            "  spellwright duel examples/duels/bluvardy.yaml --as Anselm --strength master",
            "  spellwright duel examples/duels/planeswalker.yaml --watch --seed 7",
            "  spellwright duel tonight.json --save tonight.json"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class DuelCommand extends SeededCommand {
    @ParentCommand
    Spellwright program;

    @Parameters(paramLabel = "FILE", description = "A duel in YAML or JSON, or a saved duel.")
    Path file;

    @Option(
            names = "--as",
            paramLabel = "NAME",
            description = "Plays this duelist's side; otherwise the side whose move it is.")
    @Nullable
    String as;

    @Option(names = "--two-players", description = "People play both sides.")
    boolean twoPlayers;

    @Option(names = "--watch", description = "The computer plays both sides.")
    boolean watch;

    @Option(
            names = "--strength",
            paramLabel = "LEVEL",
            description = "The computer's: beginner, apprentice, adept or master; adept unless given.")
    Strength strength = Strength.ADEPT;

    @Option(
            names = "--pair",
            arity = "2",
            paramLabel = "NAME",
            description = "Matches just these two casters. The one named first goes first.")
    List<String> pair = List.of();

    @Option(names = "--save", paramLabel = "FILE", description = "Keeps the duel in this file as it goes on.")
    @Nullable
    Path save;

    @Option(names = "--overwrite", description = "Lets --save replace a file other than the one resumed.")
    boolean overwrite;

    @Override
    public void run() {
        require(
                Vector.of(as != null, twoPlayers, watch).count(given -> given) <= 1,
                "Give just one of --as, --two-players and --watch.");
        require(pair.size() <= 2, "Give --pair once.");
        JsonFormats formats = DuelFormat.formats();
        SaveFile loaded = orExit(SaveFile.load(file));
        DuelSaves saves = new DuelSaves(formats, file);
        Either<Refusal, Game<?>> game = formats.readGame(loaded.document());
        if (game.isRight()) {
            saves.resumed(loaded, game.get());
            play(resume(game.get()), saves);
        } else if (game.getLeft().reason() == JsonReason.NOT_A_SAVE) {
            play(start(orExit(DuelFile.load(file))), saves);
        } else if (game.getLeft().details().get("path").contains("$.format")) {
            Journal<?> journal = orExit(formats.readJournal(loaded.document()));
            play(resume(journal.game()), saves);
        } else {
            throw new Failure(game.getLeft());
        }
    }

    private <S extends Scene> Game<S> start(DuelFile<S> whole) {
        DuelFile<S> duel = pair.isEmpty() ? whole : orExit(whole.pair(pair.get(0), pair.get(1)));
        require(
                !duel.isRoster(),
                file + " gives its casters no sides. Choose two with --pair NAME NAME, from: "
                        + duel.duel().duelists().summary() + ".");
        return orExit(duel.start(Dice.seeded(givenSeed().orElse(duel.seed()).getOrElse(this::seed))));
    }

    /** A saved stream carries on, unless a seed replaces it. */
    private Game<?> resume(Game<?> game) {
        if (!game.rules().exists(rules -> rules.stateType() == DuelState.class)) {
            throw new Failure(file + " is a saved game, but not a duel. Carry it on with play --resume.");
        }
        require(pair.isEmpty(), "--pair is for a duel file, and " + file + " is a saved duel.");
        print("Resuming " + file + ".");
        return givenSeed().isEmpty() && game.dice() instanceof Dice.Seeded ? game : game.withDice(Dice.seeded(seed()));
    }

    private <S extends Scene> void play(Game<S> game, DuelSaves saves) {
        Seq<Side> people = people(game);
        if (save != null) {
            saves.keepIn(save, overwrite, game).forEach(problem -> {
                throw new Failure(problem);
            });
        }
        Terminal terminal = new Terminal(this, program.in);
        terminal.say("== A duel in " + game.system().name() + " ==", seating(game, people));
        var computer = Opponent.of(Duel.<S>playable())
                .withStrength(strength)
                .withSeed(game.dice() instanceof Dice.Seeded dice ? dice.state() : 0);
        new DuelTable<>(terminal, computer, people, saves, game).play();
    }

    private Seq<Side> people(Game<?> game) {
        if (watch || twoPlayers) {
            return watch ? Vector.empty() : Vector.of(Side.values());
        }
        if (as == null) {
            return Duel.mover(game).map(Duelist::side).toVector();
        }
        var duelists = game.state(DuelState.class).duel().duelists();
        require(duelists.contains(as), "--as must be one of the duelists: " + duelists.summary() + ".");
        return Vector.of(duelists.get(as).side());
    }

    private String seating(Game<?> game, Seq<Side> people) {
        Seq<Duelist> duelists = game.state(DuelState.class).duel().duelists().toSeq();
        String computer = "the computer, " + strength.name().toLowerCase(Locale.ROOT);
        return Vector.of(Side.values())
                .map(side -> duelists.filter(duelist -> duelist.side() == side)
                                .map(Duelist::name)
                                .mkString(" and ")
                        + (twoPlayers || Duel.mover(game).isEmpty()
                                ? ""
                                : " (" + (people.contains(side) ? "you" : computer) + ")"))
                .mkString("", " against ", ".");
    }
}
