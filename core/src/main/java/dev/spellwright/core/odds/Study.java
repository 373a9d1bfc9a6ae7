package dev.spellwright.core.odds;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Action;
import dev.spellwright.core.Caster;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Game;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Result;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.rolling.Metered;
import dev.spellwright.core.rolling.Stop;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Require;
import dev.spellwright.core.rules.Roller;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Many steps of a game, played by a policy until it stops or the horizon is reached. Exact odds merge equal scenes after
 * each step. If the policy picks an action that the rules refuse, the question is refused.
 *
 * @param <S> the system's scene
 */
public final class Study<S extends Scene> {
    private static final int MAX_HORIZON = 1_000_000;
    // Every branch hashes, compares and may keep a whole scene.
    private static final long WORK_OF_A_STEP = 1000;
    private static final long WORK_OF_A_CASTER = 300;
    private static final long WORK_OF_A_SPELL = 50;
    private static final int STOPPED = -1;
    private static final Dice NO_FACES = Dice.scripted();

    /** One possible present: the scene, what has been noted of the results, and the next step's number. */
    private record Position<S, M>(int step, M notes, S scene) {}

    private final MagicSystem<S> system;
    private final S start;
    private final Policy<S> policy;
    private final int horizon;

    private Study(MagicSystem<S> system, S start, Policy<S> policy, int horizon) {
        this.system = requireNonNull(system, "system");
        this.start = requireNonNull(start, "scene");
        this.policy = requireNonNull(policy, "policy");
        this.horizon = Require.range("horizon", horizon, 0, MAX_HORIZON);
    }

    /** A study of at most {@code horizon} actions, from 0 to 1,000,000. */
    public static <S extends Scene> Study<S> of(MagicSystem<S> system, S scene, Policy<S> policy, int horizon) {
        return new Study<>(system, scene, policy, horizon);
    }

    /** Asks about the last scene. */
    public <T> Question<T> atEnd(Function<? super S, ? extends T> answer) {
        return tracking(0, (none, result) -> none, (none, scene) -> answer.apply(scene));
    }

    /** Asks how many of the results pass a test. */
    public Question<Integer> counting(Predicate<Result> test) {
        return tracking(0, (count, result) -> test.test(result) ? count + 1 : count);
    }

    /** Asks about a value that each result updates, such as a running total or the last outcome. */
    public <T> Question<T> tracking(T first, BiFunction<T, Result, T> update) {
        return tracking(first, update, (notes, scene) -> notes);
    }

    /** Asks about both a value that each result updates and the last scene. */
    public <M, T> Question<T> tracking(M first, BiFunction<M, Result, M> update, BiFunction<M, S, T> answer) {
        return new Question<>(
                roller -> {
                    Position<S, M> end = roller.repeat(
                            new Position<>(0, first, start),
                            horizon,
                            position -> position.step == STOPPED,
                            new Stepper<>(update)::advance);
                    return answer.apply(end.notes, end.scene);
                },
                workOfAStep());
    }

    private long workOfAStep() {
        long work = WORK_OF_A_STEP;
        for (Caster caster : start.casters()) {
            work += WORK_OF_A_CASTER + WORK_OF_A_SPELL * caster.spells().size();
        }
        return work;
    }

    /** Exact odds run every branch of one position in a row, so the policy and the checks are run once for them all. */
    private final class Stepper<M> {
        private final BiFunction<M, Result, M> update;
        private @Nullable Position<S, M> planned;
        private Option<Plan<S, ?>> plan = Option.none();

        Stepper(BiFunction<M, Result, M> update) {
            this.update = update;
        }

        @SuppressWarnings("ReferenceEquality") // Comparing scenes would cost more than it saves.
        Position<S, M> advance(Position<S, M> from, Roller roller) {
            if (from != planned) {
                plan = policy.next(Game.of(system, from.scene, NO_FACES), from.step)
                        .map(action -> check(from, action));
                planned = from;
            }
            if (plan.isEmpty()) {
                return new Position<>(STOPPED, from.notes, from.scene);
            }
            Change<S, ?> change = plan.get().run(roller);
            Metered.charge(roller, change.result());
            return new Position<>(from.step + 1, update.apply(from.notes, change.result()), change.scene());
        }
    }

    private Plan<S, ?> check(Position<S, ?> from, Action<S, ?> action) {
        return system.check(from.scene, action)
                .getOrElseThrow(refusal -> new Stop(
                        CoreReason.POLICY_REFUSED.refuse(from.step + 1, action.describe(), refusal.message())));
    }
}
