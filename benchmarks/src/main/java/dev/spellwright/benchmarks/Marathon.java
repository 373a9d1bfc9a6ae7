package dev.spellwright.benchmarks;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.json.Document;
import dev.spellwright.json.JsonFormats;
import dev.spellwright.json.Scenario;
import java.nio.file.Path;

/** One game that plays a sample scenario's actions over and over, each time from where the last left off. */
final class Marathon<S extends Scene> {
    private final Scenario<S> scenario;
    private Game<S> game;

    private Marathon(Scenario<S> scenario) {
        this.scenario = scenario;
        this.game = scenario.start(Dice.seeded(1));
    }

    static Marathon<?> of(String system) {
        return new Marathon<>(Document.load(Path.of("examples", "scenarios", system + ".yaml"))
                .flatMap(JsonFormats.standard()::readScenario)
                .get());
    }

    /** Plays until so many actions have been accepted. */
    void play(int actions) {
        for (int played = 0; played < actions; ) {
            for (Action<S, ?> action : scenario.actions()) {
                var step = game.play(action);
                if (step.isRight()) {
                    game = step.get().game();
                    played++;
                }
            }
        }
    }
}
