package dev.spellwright.benchmarks;

import dev.spellwright.core.Outcome;
import dev.spellwright.core.odds.Policy;
import dev.spellwright.core.odds.Question;
import dev.spellwright.core.odds.Study;
import dev.spellwright.core.simulation.Simulation;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCast;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.PassTime;
import dev.spellwright.fudge.Trait;
import dev.spellwright.fudge.duel.Counterspell;
import io.vavr.control.Option;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Two Fudge wizards cast and counter in turn. The question is how many spells land. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class Studying {
    static final int TRIALS = 10_000;

    /** The threads of a simulation, or the steps of exact odds. */
    @Param("1")
    int input;

    @Benchmark
    public Object simulate() {
        return Simulation.of(duel(20)).withThreads(input).run(1, TRIALS).get();
    }

    @Benchmark
    public Object exact() {
        return duel(input).odds().get();
    }

    private static Question<Integer> duel(int steps) {
        FudgeCast[] attacks = {attack("Mira", "Osk"), attack("Osk", "Mira")};
        PassTime waiting = PassTime.rounds(1);
        Policy<FudgeScene> inTurn =
                (game, step) -> Option.some(game.refusalOf(attacks[step % 2]).isEmpty() ? attacks[step % 2] : waiting);
        return Study.of(Fudge.standard(), FudgeScene.of(wizard("Mira"), wizard("Osk")), inTurn, steps)
                .counting(result ->
                        result.outcome() == Outcome.SUCCESS && !result.checks().isEmpty());
    }

    private static FudgeCast attack(String caster, String rival) {
        return FudgeCast.of(caster, "Dart").withTurns(2).at(rival).withCounter(Counterspell.by(rival));
    }

    private static FudgeCaster wizard(String name) {
        return FudgeCaster.builder()
                .name(name)
                .reasoning(Trait.GOOD)
                .magic(Trait.GREAT)
                .skill(Trait.GREAT)
                .power(40)
                .knows(FudgeSpell.of("Dart", 2, Trait.FAIR))
                .memorized("Dart", "flint")
                .build();
    }
}
