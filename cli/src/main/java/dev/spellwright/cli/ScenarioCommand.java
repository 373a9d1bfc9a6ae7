package dev.spellwright.cli;

import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Reason;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Scene;
import dev.spellwright.json.Document;
import dev.spellwright.json.JsonFormats;
import dev.spellwright.json.Scenario;
import java.nio.file.Path;
import java.util.Set;
import picocli.CommandLine.Parameters;

/** A command that reads a scenario file. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class ScenarioCommand extends SeededCommand {
    /** Other refusals may come of how the dice fell, and are part of the game. These are mistakes in the file. */
    private static final Set<Reason> MISTAKES = Set.of(
            CoreReason.UNKNOWN_CASTER, CoreReason.UNKNOWN_SPELL, CoreReason.OUT_OF_FACES, CoreReason.NO_SUCH_FACE);

    @Parameters(paramLabel = "FILE", description = "A scenario in JSON, or in YAML if named .yaml or .yml.")
    Path file;

    @Override
    public final void run() {
        JsonFormats formats = JsonFormats.standard();
        run(orExit(Document.load(file).flatMap(formats::readScenario)), formats);
    }

    abstract <S extends Scene> void run(Scenario<S> scenario, JsonFormats formats);

    /** Actions count from 0. */
    final void stopIfMistaken(int action, Refusal refusal) {
        if (MISTAKES.contains(refusal.reason())) {
            throw new Failure(file + ", at $.actions[" + action + "]: " + refusal.message());
        }
    }
}
