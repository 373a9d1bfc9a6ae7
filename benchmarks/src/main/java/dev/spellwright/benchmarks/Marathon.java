package dev.spellwright.benchmarks;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.fudge.Edit;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.effects.EndEffect;
import dev.spellwright.json.Document;
import dev.spellwright.json.JsonFormat;
import dev.spellwright.json.JsonFormats;
import dev.spellwright.json.Scenario;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.nio.file.Path;

/** One game that plays a sample scenario's actions over and over, each time from where the last left off. */
final class Marathon<S extends Scene> {
    private final Seq<Action<S, ?>> actions;
    private Game<S> game;

    private Marathon(Scenario<S> scenario, Seq<? extends Action<S, ?>> tidying) {
        this.actions = scenario.actions().appendAll(tidying);
        this.game = scenario.start(Dice.seeded(1));
    }

    static Marathon<?> of(String system) {
        Document file = Document.load(Path.of("examples", "scenarios", system + ".yaml"))
                .get();
        if (!system.equals("fudge")) {
            return new Marathon<>(JsonFormats.standard().readScenario(file).get(), List.empty());
        }
        // The rules keep a lasting effect until it is ended, and a bad backfire would stop the casting for good.
        Scenario<FudgeScene> duel = JsonFormat.fudge().readScenario(file).get();
        return new Marathon<>(
                duel,
                List.<Action<FudgeScene, ?>>of(EndEffect.of("Veil of Fog"))
                        .appendAll(duel.scene().casters().toSeq().map(Edit::of)));
    }

    /** Plays until so many actions have been accepted. */
    void play(int count) {
        for (int played = 0; played < count; ) {
            for (Action<S, ?> action : actions) {
                var step = game.play(action);
                if (step.isRight()) {
                    game = step.get().game();
                    played++;
                }
            }
        }
    }
}
