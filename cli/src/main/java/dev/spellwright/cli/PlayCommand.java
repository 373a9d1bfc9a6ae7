package dev.spellwright.cli;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.json.Document;
import dev.spellwright.json.JsonFormat;
import dev.spellwright.json.JsonFormats;
import dev.spellwright.json.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "play",
        description = "Plays a scenario, with each step's chance, rolls and cost.",
        footer = {
            "  spellwright play examples/scenarios/bluvardy.yaml",
            "  spellwright play monday.yaml --save campaign.json",
            "  spellwright play tuesday.yaml --resume campaign.json --save campaign.json"
        })
final class PlayCommand extends ScenarioCommand {
    @Option(names = "--save", paramLabel = "FILE", description = "Saves the game after the last action.")
    @Nullable
    Path save;

    @Option(names = "--resume", paramLabel = "FILE", description = "Plays the scenario's actions in a saved game.")
    @Nullable
    Path resume;

    @Option(names = "--overwrite", description = "Lets --save replace a file other than the one resumed.")
    boolean overwrite;

    @Override
    <S extends Scene> void run(Scenario<S> scenario, JsonFormats formats) {
        if (save != null) {
            require(!isSame(file, save), "--save would overwrite the scenario. Give it another file.");
            require(
                    overwrite || save.toFile().length() == 0 || (resume != null && isSame(resume, save)),
                    save + " exists. Carry it on with --resume, replace it with --overwrite, or save to another file.");
        }
        JsonFormat<S> format = formats.formatOf(scenario.start(Dice.scripted()));
        Game<S> game = resume == null ? start(scenario) : resumed(scenario, format, resume);
        Narrator narrator = new Narrator(this::print);
        narrator.heading(game.system().name());
        int number = 0;
        for (Action<S, ?> action : scenario.actions()) {
            var step = narrator.play(game, action);
            if (step.isRight()) {
                game = step.get().game();
            } else {
                stopIfMistaken(number, step.getLeft());
            }
            number++;
        }
        narrator.standing(game.scene());
        if (save != null) {
            save(format.write(game)::saveTo, save);
            print("Saved to " + save + ".");
        }
    }

    private <S extends Scene> Game<S> start(Scenario<S> scenario) {
        return scenario.start(
                givenSeed().map(Dice::seeded).orElse(scenario.dice()).getOrElse(() -> Dice.seeded(seed())));
    }

    /** A saved stream carries on, or every evening would roll what the first one did. */
    private <S extends Scene> Game<S> resumed(Scenario<S> scenario, JsonFormat<S> format, Path from) {
        Game<S> saved = orExit(Document.load(from).flatMap(format::readGame));
        print("Resuming " + from + ", whose casters and house rules replace the scenario's.");
        boolean otherDice = givenSeed().isDefined() || scenario.dice().exists(Dice.Scripted.class::isInstance);
        return saved.dice() instanceof Dice.Seeded && !otherDice
                ? saved
                : saved.withDice(start(scenario).dice());
    }

    private static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException notThereYet) {
            return false;
        }
    }
}
