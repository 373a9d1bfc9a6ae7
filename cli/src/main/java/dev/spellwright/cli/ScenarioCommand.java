package dev.spellwright.cli;

import dev.spellwright.core.Action;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Game;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Step;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.json.Document;
import dev.spellwright.json.JsonFormats;
import dev.spellwright.json.Scenario;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.nio.file.Path;
import picocli.CommandLine.Parameters;

/** A command that reads a scenario file and plays it. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class ScenarioCommand extends SeededCommand {
    @Parameters(paramLabel = "FILE", description = "A scenario in YAML or JSON.")
    Path file;

    /** Hears of each action that is played, or is refused as part of the game. */
    interface Listener<S extends Scene> {
        void tell(Game<S> before, Action<S, ?> action, Either<Refusal, ? extends Step<S, ?>> played);
    }

    @Override
    public final void run() {
        JsonFormats formats = JsonFormats.standard().withSheetsBeside(file);
        run(orExit(Document.load(file).flatMap(formats::readScenario)), formats);
    }

    abstract <S extends Scene> void run(Scenario<S> scenario, JsonFormats formats);

    /** Plays the actions from a game to the end, or to the first mistake, and points out what looks like one. */
    final <S extends Scene> Game<S> play(Scenario<S> scenario, Game<S> start, Listener<S> listener) {
        Mistakes<S> mistakes = new Mistakes<>(start, scenario.actions());
        NearNames names = new NearNames();
        Game<S> game = start;
        int next = 0;
        for (Action<S, ?> action : scenario.actions()) {
            int number = next++;
            var played = game.play(action);
            played.swap()
                    .toOption()
                    .flatMap(refusal -> mistakes.in(number, refusal))
                    .forEach(mistake -> {
                        throw stop(scenario, number, mistake);
                    });
            listener.tell(game, action, played);
            if (played.isRight()) {
                Scene scene = game.scene();
                targetOf(played.get().result())
                        .forEach(target -> names.meantBy(target, scene)
                                .forEach(name -> note(place(scenario, number) + ": the target " + target
                                        + " is not a caster. Did you mean " + name + "?")));
                game = played.get().game();
            }
        }
        return game;
    }

    /** Actions count from 0. */
    final Failure stop(Scenario<?> scenario, int action, Refusal mistake) {
        return new Failure(place(scenario, action) + ": " + mistake.message());
    }

    private String place(Scenario<?> scenario, int action) {
        return file + ", line " + scenario.lines().get(action) + ", at $.actions[" + action + "]";
    }

    private static Option<String> targetOf(Result result) {
        return result instanceof CastResult cast
                ? cast.target()
                : result.event(FudgeEvent.EffectBegan.class).flatMap(FudgeEvent.EffectBegan::target);
    }
}
