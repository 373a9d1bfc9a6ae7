package dev.spellwright.core.odds;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.GameRules;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Playable;
import dev.spellwright.core.Result;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Side;
import dev.spellwright.core.Step;
import dev.spellwright.core.Turns;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.engine.BranchingRoller;
import dev.spellwright.core.engine.Shortcuts;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Many steps of a game, played by a policy until it stops or the horizon is reached. Exact odds merge equal games after
 * each step. If the policy picks an action that the rules refuse, the question is refused.
 *
 * @param <S> the system's scene
 */
public final class Study<S extends Scene> {
    // Every branch hashes, compares and may keep a whole game.
    private static final long WORK_OF_A_STEP = 50;
    private static final long WORK_OF_A_PART = 15;

    private static final int STOPPED = -1;

    /** One possible present: the game, what has been noted of the results, and the next step's number. */
    private record Position<S extends Scene, M>(int step, M notes, Game<S> game) {}

    private final Game<S> start;
    private final Policy<S> policy;
    private final int horizon;

    private Study(Game<S> start, Policy<S> policy, int horizon) {
        this.start = start.withDice(Dice.scripted());
        this.policy = requireNonNull(policy, "policy");
        this.horizon = Walk.checkHorizon(horizon);
    }

    /** A study of at most {@code horizon} actions, from 0 to 1,000,000. */
    public static <S extends Scene> Study<S> of(MagicSystem<S> system, S scene, Policy<S> policy, int horizon) {
        return of(Game.of(system, scene, Dice.scripted()), policy, horizon);
    }

    /** A study of a whole game, with any rules and state of the host's own. The game's dice play no part. */
    public static <S extends Scene> Study<S> of(Game<S> game, Policy<S> policy, int horizon) {
        return new Study<>(game, policy, horizon);
    }

    /** Asks about the last scene. */
    public <T> Question<T> atEnd(Function<? super S, ? extends T> answer) {
        return lastGame(game -> answer.apply(game.scene()));
    }

    /** Asks about the last game, such as the host's own state in it. This is quicker than asking about the results. */
    public <T> Question<T> lastGame(Function<? super Game<S>, ? extends T> answer) {
        return Question.playing(Playable.of(new Unscored<S>()), start, policy, horizon, answer);
    }

    /** Asks how many of the results pass a test. */
    public Question<Integer> counting(Predicate<Result> test) {
        Question<Integer> tracked = tracking(0, (count, result) -> test.test(result) ? count + 1 : count);
        return start.rules().isEmpty() ? tracked.withOddsOf(countingAsAHost(test)) : tracked;
    }

    /** With the count as a game's own state, the rules run once for a scene whatever the count. */
    private Question<Integer> countingAsAHost(Predicate<Result> test) {
        GameRules<Integer> counter = GameRules.of("counting", Integer.class)
                .reacting(
                        result -> test.test(result) ? List.of(1) : List.<Integer>empty(),
                        (table, one) -> table.set(table.state() + one));
        Policy<S> unaware = new Policy<>() {
            @Override
            public Option<? extends Action<? super S, ?>> next(Game<S> game, int step) {
                return policy.next(Game.of(game.system(), game.scene(), game.dice()), step);
            }

            @Override
            public long work() {
                return policy.work();
            }
        };
        return of(start.with(counter, 0), unaware, horizon).lastGame(game -> game.state(Integer.class));
    }

    /** Asks about a value that each result updates, such as a running total or the last outcome. */
    public <T> Question<T> tracking(T first, BiFunction<T, Result, T> update) {
        return tracking(first, update, (notes, scene) -> notes);
    }

    /** Asks about both a value that each result updates and the last scene. */
    public <M, T> Question<T> tracking(M first, BiFunction<M, Result, M> update, BiFunction<M, S, T> answer) {
        return Question.of(roller -> {
            Position<S, M> end = roller.repeat(
                    new Position<>(0, first, start),
                    horizon,
                    position -> position.step == STOPPED,
                    new Stepper<>(update)::advance);
            return answer.apply(end.notes, end.game.scene());
        });
    }

    /** Exact odds run every branch of one position in a row, so the policy and the checks are run once for them all. */
    private final class Stepper<M> {
        private final BiFunction<M, Result, M> update;
        private @Nullable Position<S, M> planned;
        private Option<Function<Roller, ? extends Step<S, ?>>> plan = Option.none();

        Stepper(BiFunction<M, Result, M> update) {
            this.update = update;
        }

        @SuppressWarnings("ReferenceEquality") // Comparing games would cost more than it saves.
        Position<S, M> advance(Position<S, M> from, Roller roller) {
            Shortcuts shortcuts = Shortcuts.of(roller);
            if (start.rules().isEmpty()) {
                shortcuts.take(Shortcuts.Totals.ONE_FOR_A_GIST);
            }
            if (from != planned) {
                BranchingRoller.charge(roller, policy::work);
                plan = policy.next(from.game, from.step)
                        .map(action -> from.game
                                .suppose(action)
                                .getOrElseThrow(refusal -> Walk.refusing(from.step, action, refusal)));
                planned = from;
            }
            BranchingRoller.charge(
                    roller,
                    () -> WORK_OF_A_STEP + WORK_OF_A_PART * from.game.scene().parts());
            if (plan.isEmpty()) {
                return new Position<>(STOPPED, from.notes, from.game);
            }
            Step<S, ?> step = plan.get().apply(roller);
            M notes = update.apply(from.notes, step.result());
            if (!(notes instanceof Integer || notes instanceof Boolean || notes instanceof Enum<?>)) {
                // They may hold the result, to be read later.
                shortcuts.readAll();
            }
            return new Position<>(from.step + 1, notes, step.game());
        }
    }

    /** A study has no sides and no end of its own: it goes on until its policy stops. */
    private record Unscored<S extends Scene>() implements Turns<Game<S>, Action<? super S, ?>> {
        @Override
        public Option<Side> mover(Game<S> game) {
            return Option.some(Side.FIRST);
        }

        @Override
        public Seq<Action<? super S, ?>> moves(Game<S> game) {
            return List.empty();
        }

        @Override
        public Fraction score(Game<S> game) {
            return Fraction.ZERO;
        }
    }
}
