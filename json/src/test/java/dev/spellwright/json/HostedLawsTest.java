package dev.spellwright.json;

import dev.spellwright.bluvardy.BluvardyGenerator;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.core.Action;
import dev.spellwright.core.Adjustments;
import dev.spellwright.core.Cast;
import dev.spellwright.core.Drain;
import dev.spellwright.core.Game;
import dev.spellwright.core.GameRules;
import dev.spellwright.core.HostAction;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refill;
import dev.spellwright.core.Scene;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.fudge.FudgeGenerator;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.planeswalker.PlaneswalkerGenerator;
import dev.spellwright.planeswalker.PlaneswalkerScene;
import dev.spellwright.testkit.GameGenerator;
import dev.spellwright.testkit.MagicSystemLaws;
import io.vavr.collection.List;
import java.util.Random;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Group;

/** One set of a host's rules, with every kind of hook, around each system. */
@SuppressWarnings("ClassCanBeStatic") // jqwik runs only groups that are inner classes.
class HostedLawsTest {
    record Fatigue(int level) {}

    record Potion(String caster) implements HostAction {
        @Override
        public String describe() {
            return caster + " drinks a potion";
        }
    }

    private static final DiceExpression COIN = DiceExpression.parse("1d2").get();
    private static final GameRules<Fatigue> RULES = GameRules.of("Fatigue", Fatigue.class)
            .adjusting((table, attempt) -> Adjustments.NONE
                    .withModifier("Fatigue", -table.state().level)
                    .withCostChange("Second wind", -table.state().level / 2))
            .forbidding(
                    Potion.class,
                    (table, potion) -> Casters.find(table.scene().casters(), potion.caster)
                            .swap()
                            .toOption())
            .offering((table, caster) -> List.of(new Potion(caster)))
            .action(Potion.class, (table, potion) -> {
                table.set(new Fatigue(0));
                table.nextRound();
                return table.play(Refill.of(potion.caster, table.roll(potion.caster, "potion", COIN)))
                                .isRight()
                        ? Outcome.SUCCESS
                        : Outcome.FAILURE;
            })
            .overruling((table, result) -> result.outcome() == Outcome.FAILURE && table.state().level == 1
                    ? Outcome.SUCCESS
                    : result.outcome())
            .onHit((table, hit) -> {
                table.set(new Fatigue(Math.min(3, table.state().level + table.roll(hit.caster(), "fatigue", COIN))));
                if (table.state().level == 3) {
                    table.play(Drain.of(hit.caster(), 1));
                }
            });

    private record Hosting<S extends Scene>(GameGenerator<S> system) implements GameGenerator<S> {
        @Override
        public Arbitrary<MagicSystem<S>> systems() {
            return system.systems();
        }

        @Override
        public Arbitrary<S> scenes() {
            return system.scenes();
        }

        @Override
        public Action<S, ?> action(S scene, Random random) {
            return system.action(scene, random);
        }

        @Override
        public Cast complete(Cast cast, S scene, Random random) {
            return system.complete(cast, scene, random);
        }

        @Override
        public Game<S> host(Game<S> game, Random random) {
            return game.with(RULES, new Fatigue(random.nextInt(3)));
        }
    }

    @Group
    class OnBluvardy extends MagicSystemLaws<BluvardyScene> {
        OnBluvardy() {
            super(new Hosting<>(new BluvardyGenerator()));
        }
    }

    @Group
    class OnFudge extends MagicSystemLaws<FudgeScene> {
        OnFudge() {
            super(new Hosting<>(new FudgeGenerator()));
        }
    }

    @Group
    class OnPlaneswalker extends MagicSystemLaws<PlaneswalkerScene> {
        OnPlaneswalker() {
            super(new Hosting<>(new PlaneswalkerGenerator()));
        }
    }
}
