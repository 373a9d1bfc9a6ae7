package dev.spellwright.benchmarks;

import dev.spellwright.core.Game;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Trait;
import dev.spellwright.fudge.duel.Challenge;
import dev.spellwright.fudge.effects.AddEffect;
import dev.spellwright.fudge.effects.Effect;
import dev.spellwright.fudge.effects.EndEffect;
import io.vavr.collection.Vector;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One change to a Fudge scene that holds so many effects, or so many contests. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class Crowding {
    @Param("10")
    int input;

    private Game<FudgeScene> game;
    private EndEffect ending;
    private Challenge opening;

    @Setup
    public void set() {
        var scene = FudgeScene.of(Vector.tabulate(
                2 * input + 2,
                i -> FudgeCaster.builder()
                        .name("Caster " + i)
                        .magic(Trait.GOOD)
                        .power(9)
                        .build()));
        game = Game.of(Fudge.standard(), scene, Dice.seeded(1));
        for (int i = 0; i < input; i++) {
            game = game.play(AddEffect.of(Effect.of(FudgeSpell.of("Ward " + i, 1, Trait.FAIR))))
                    .flatMap(step -> step.game()
                            .play(challenge(step.game().scene().effects().size())))
                    .get()
                    .game();
        }
        ending = EndEffect.of("Ward " + input / 2);
        opening = challenge(0);
    }

    @Benchmark
    public Object endEffect() {
        return game.play(ending).get();
    }

    @Benchmark
    public Object openContest() {
        return game.play(opening).get();
    }

    private static Challenge challenge(int pair) {
        return Challenge.of("Caster " + 2 * pair, "Caster " + (2 * pair + 1), 1);
    }
}
