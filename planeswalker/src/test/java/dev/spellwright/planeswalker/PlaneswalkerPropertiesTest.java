package dev.spellwright.planeswalker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Result;
import dev.spellwright.testkit.Playthrough;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.BiConsumer;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import net.jqwik.api.statistics.StatisticsReport;

class PlaneswalkerPropertiesTest {
    @Provide
    Arbitrary<Playthrough<PlaneswalkerScene>> games() {
        return Playthrough.of(new PlaneswalkerGenerator());
    }

    private static void afterEachAction(
            Playthrough<PlaneswalkerScene> play, BiConsumer<PlaneswalkerScene, Result> law) {
        play.attempts()
                .forEach(attempt -> attempt.game()
                        .play(attempt.action())
                        .forEach(step -> law.accept(step.game().scene(), step.result())));
    }

    private static Class<?> kindOf(Object action) {
        return List.of(PlaneswalkerAction.class.getPermittedSubclasses())
                .find(kind -> kind.isInstance(action))
                .getOrElse(Object.class);
    }

    @Property(seed = "1", tries = 60)
    @StatisticsReport(onFailureOnly = true)
    void theGeneratorGetsEveryActionAccepted(@ForAll("games") Playthrough<PlaneswalkerScene> play) {
        play.attempts()
                .filter(attempt -> attempt.game().refusalOf(attempt.action()).isEmpty())
                .forEach(attempt -> Statistics.collect(kindOf(attempt.action())));
        Statistics.coverage(seen -> List.of(PlaneswalkerAction.class.getPermittedSubclasses())
                .forEach(action -> seen.check(action).count(count -> count > 0)));
    }

    @Property(seed = "2", tries = 30)
    void aSplitNeverDiffersByTwo(@ForAll("games") Playthrough<PlaneswalkerScene> play) {
        afterEachAction(
                play,
                (scene, result) -> result.event(PlaneswalkerEvent.ManaDrawn.class)
                        .forEach(draw -> {
                            Seq<Integer> shares =
                                    scene.casters().get(draw.caster()).colors().map(draw.mana()::amountOf);
                            assertThat(shares.max().getOrElse(0) - shares.min().getOrElse(0))
                                    .isLessThan(2);
                            assertThat(
                                            shares.isEmpty()
                                                    ? draw.mana().colorless()
                                                    : shares.sum().intValue())
                                    .isEqualTo(draw.mana().total());
                        }));
    }

    @Property(seed = "3", tries = 30)
    void onlyTheOneWhoseTurnItIsHoldsMoreThanSeven(@ForAll("games") Playthrough<PlaneswalkerScene> play) {
        afterEachAction(
                play,
                (scene, result) -> scene.casters().forEach(caster -> {
                    boolean theirTurn = scene.combat().map(Combat::current).contains(caster.name());
                    assertThat(caster.prepared().size()).isLessThanOrEqualTo(theirTurn ? 13 : 7);
                }));
    }

    /** Play skips the checks that building makes, so this shows that it keeps to them. */
    @Property(seed = "4", tries = 30)
    void everySceneReachedCanBeRebuiltFromItsParts(@ForAll("games") Playthrough<PlaneswalkerScene> play) {
        afterEachAction(play, (scene, result) -> {
            PlaneswalkerScene rebuilt = PlaneswalkerScene.of(
                    scene.casters()
                            .toSeq()
                            .map(caster ->
                                    PlaneswalkerCaster.builder().from(caster).build()),
                    scene.combat());
            assertThat(rebuilt).isEqualTo(scene).hasSameHashCodeAs(scene);
            scene.casters()
                    .forEach(caster ->
                            assertThat(scene.isInCombat(caster.name())).isEqualTo(rebuilt.isInCombat(caster.name())));
        });
    }
}
