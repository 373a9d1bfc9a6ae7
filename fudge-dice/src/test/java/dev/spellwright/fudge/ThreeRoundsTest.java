package dev.spellwright.fudge;

import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.spellwright.core.Outcome;
import dev.spellwright.core.odds.Policy;
import dev.spellwright.core.odds.Question;
import dev.spellwright.core.odds.Study;
import dev.spellwright.core.simulation.Simulation;
import dev.spellwright.fudge.duel.Counterspell;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ThreeRoundsTest {
    private static final Seq<String> NAMES = List.of("Mira", "Osk");

    /** Each casts in turn and the other counters. After a backfire the spell must be crafted. */
    @Test
    void threeRoundsOfCastsAndCountersFitTheDefaultWorkLimitAndAgreeWithSimulation() {
        var scene = FudgeScene.of(NAMES.map(name -> FudgeCaster.builder()
                .name(name)
                .magic(Trait.GREAT)
                .skill(Trait.GREAT)
                .power(40)
                .knows(FudgeSpell.of("Dart", 2, Trait.FAIR))
                .memorized("Dart", "flint")
                .build()));
        Policy<FudgeScene> inTurn = (game, step) -> {
            var cast = FudgeCast.of(NAMES.get(step % 2), "Dart").withCounter(Counterspell.by(NAMES.get(1 - step % 2)));
            return Option.some(game.refusalOf(cast).isEmpty() ? cast : PassTime.rounds(1));
        };
        var study = Study.of(Fudge.standard(), scene, inTurn, 6);

        for (Question<Integer> question : List.of(
                study.atEnd(end -> end.casters().get("Mira").power()),
                study.counting(result ->
                        result.outcome() == Outcome.SUCCESS && !result.checks().isEmpty()))) {
            double simulated = accepted(Simulation.of(question).run(1, 20_000))
                    .mean(number -> number)
                    .value();
            assertThat(accepted(question.odds()).mean(number -> number).toDouble())
                    .isCloseTo(simulated, within(0.1))
                    .isCloseTo(simulated, withinPercentage(2));
        }
    }
}
