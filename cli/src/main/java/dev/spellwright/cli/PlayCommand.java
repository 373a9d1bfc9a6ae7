package dev.spellwright.cli;

import dev.spellwright.core.Game;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.text.Text;
import dev.spellwright.json.Document;
import dev.spellwright.json.JsonFormat;
import dev.spellwright.json.JsonFormats;
import dev.spellwright.json.SaveFile;
import dev.spellwright.json.Scenario;
import dev.spellwright.narration.Narration;
import dev.spellwright.narration.VerseCards;
import io.vavr.collection.Seq;
import java.io.IOException;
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
    private static final int QUOTED = 60;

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
                    overwrite || save.toFile().length() == 0 || carriesOn(save),
                    save + " exists. Carry it on with --resume, replace it with --overwrite, or save to another file.");
        }
        JsonFormat<S> format = formats.formatOf(scenario.start(Dice.scripted()));
        SaveFile resumed = resume == null ? null : orExit(SaveFile.load(resume));
        Game<S> end = resumed == null
                ? narrate(scenario, scenario.start(ownDice(scenario)))
                : carryOn(scenario, orExit(format.readGame(resumed.document())));
        if (save != null) {
            store(written(format, end), save, resumed);
        }
    }

    private Dice ownDice(Scenario<?> scenario) {
        return givenSeed().map(Dice::seeded).orElse(scenario.dice()).getOrElse(() -> Dice.seeded(seed()));
    }

    /** A saved stream carries on, or every evening would roll what the first one did. Faces only make it wait. */
    private <S extends Scene> Game<S> carryOn(Scenario<S> scenario, Game<S> campaign) {
        print("Resuming " + resume + ", whose casters and house rules replace the scenario's.");
        if (givenSeed().isDefined() || !(campaign.dice() instanceof Dice.Seeded)) {
            return narrate(scenario, campaign.withDice(ownDice(scenario)));
        }
        return scenario.dice()
                .filter(Dice.Scripted.class::isInstance)
                .map(faces -> narrate(scenario, campaign.withDice(faces)).withDice(campaign.dice()))
                .getOrElse(() -> narrate(scenario, campaign));
    }

    private <S extends Scene> Game<S> narrate(Scenario<S> scenario, Game<S> start) {
        Narrator narrator = new Narrator(this::print);
        narrator.heading(start.system().name());
        Game<S> end = play(scenario, start, narrator::tell);
        narrator.say(Narration.standing(end.scene()));
        scenario.verseCards().forEach((caster, verses) -> {
            Seq<String> cards = VerseCards.of(end, caster, verses);
            narrator.say(cards);
            if (cards.isEmpty()) {
                note(file + ": the verse cards of " + caster + " are not shown, since play ends with no Bluvardy caster"
                        + " of that name among: " + end.scene().casters().summary() + ".");
            }
        });
        if (end.dice() instanceof Dice.Scripted left && !left.faces().isEmpty()) {
            note(file + ": " + Text.count(left.faces().size(), "face") + " went unused: "
                    + Text.shorten(left.faces().mkString(", "), QUOTED));
        }
        return end;
    }

    private static <S extends Scene> Document written(JsonFormat<S> format, Game<S> game) {
        try {
            return format.write(game);
        } catch (InvalidValueException tooLong) {
            throw new Failure("Nothing was saved: the game is past the limit of " + Document.MAX_LENGTH
                    + " characters. Shorten the casters' data, or let some leave.");
        }
    }

    /** The last thing that can fail, so that a run which ends in an error can always be tried again. */
    private void store(Document game, Path to, @Nullable SaveFile resumed) {
        if (out().checkError()) {
            throw new Failure("Cannot write to standard output, so nothing was saved.");
        }
        if (resumed != null && carriesOn(to)) {
            orExit(resumed.save(game));
        } else if (overwrite) {
            save(game::saveTo, to);
        } else {
            orExit(SaveFile.empty(to).save(game));
        }
        saved = true;
        print("Saved to " + to + ".");
        if (game.isNearLimit()) {
            note(to + " is over half of the " + Document.MAX_LENGTH + " characters that a save can hold.");
        }
    }

    private boolean carriesOn(Path to) {
        return resume != null && isSame(resume, to);
    }

    /** By name, behind any links, since a save replaces the file of that name. */
    static boolean isSame(Path one, Path other) {
        try {
            return one.equals(other) || one.toRealPath().equals(other.toRealPath());
        } catch (IOException notThereYet) {
            return false;
        }
    }
}
