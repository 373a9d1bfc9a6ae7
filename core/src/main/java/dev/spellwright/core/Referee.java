package dev.spellwright.core;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The order in which an action meets a game's own rules and its system's: the gates, the check, the dice, the rulings and
 * the reactions. Play takes the steps in a row, and a {@link GameGraph} remembers each apart.
 */
record Referee<S extends Scene, H>(MagicSystem<S> system, GameRules<H> rules) {
    enum Mode {
        PLAYING,
        SUPPOSING
    }

    /** A reaction that is due, with the ones after it. Null stands for none. */
    record Due<H, T>(
            GameRules.Reaction<H, T> reaction,
            T value,
            @Nullable Due<H, ?> next) {
        void run(Table<H> table) {
            reaction.response().accept(table, value);
        }

        @Override
        @SuppressWarnings("ReferenceEquality") // A reaction is its lambdas.
        public boolean equals(@Nullable Object other) {
            return other instanceof Due<?, ?> that
                    && reaction == that.reaction
                    && value.equals(that.value)
                    && Objects.equals(next, that.next);
        }

        @Override
        public int hashCode() {
            return value.hashCode() + 31 * Objects.hashCode(next);
        }
    }

    /** The system's own answer to an action. */
    @SuppressWarnings("unchecked") // A system refuses another's actions, and these two have a plain Result.
    static <S extends Scene, R extends Result> Either<Refusal, Plan<S, R>> consult(
            MagicSystem<S> system, Scene table, Action<?, R> action, Mode mode) {
        S scene = (S) table;
        if (action instanceof Refill refill) {
            return system.refill(scene, refill).map(plan -> (Plan<S, R>) plan);
        }
        if (action instanceof Drain drain) {
            return system.drain(scene, drain).map(plan -> (Plan<S, R>) plan);
        }
        Action<S, R> own = (Action<S, R>) requireNonNull(action, "action");
        return mode == Mode.PLAYING ? system.check(scene, own) : system.suppose(scene, own);
    }

    @SuppressWarnings("unchecked") // A gate gives an action of the type that it was given.
    <R extends Result> Either<Refusal, Course<S, R>> check(Game<S> game, Action<?, R> asked, Mode mode) {
        H state = game.state(rules.stateType());
        return admit(new TableView<>(system, game.scene(), state, game.round()), asked)
                .flatMap(action -> {
                    if (action instanceof HostAction own) {
                        return ruleFor(own).map(rule -> roller -> {
                            Table<H> table = new Table<>(system, game.scene(), state, game.round(), roller);
                            return finish(table, (R) playOwn(table, rule, own));
                        });
                    }
                    return consult(system, game.scene(), (Action<?, R>) action, mode)
                            .map(plan -> new Course<S, R>() {
                                @Override
                                public End<S, R> run(Roller roller) {
                                    Change<S, R> change = plan.run(roller);
                                    return finish(
                                            new Table<>(system, change.scene(), state, game.round(), roller),
                                            change.result());
                                }

                                @Override
                                public Seq<Check.Terms> tasks() {
                                    return plan.tasks();
                                }
                            });
                });
    }

    Either<Refusal, Action<?, ?>> admit(TableView<H> table, Action<?, ?> action) {
        Either<Refusal, Action<?, ?>> admitted = Either.right(requireNonNull(action, "action"));
        for (var rest = rules.gates; !rest.isEmpty() && admitted.isRight(); rest = rest.tail()) {
            admitted = rest.head().admit(table, admitted.get());
        }
        return admitted;
    }

    /** Whether the game's own rules let an action reach the system. */
    boolean admits(Game<S> game, Action<?, ?> action) {
        return admit(viewOf(game), action).isRight();
    }

    Seq<Action<S, ?>> offers(Game<S> game, String caster) {
        return game.scene()
                .casters()
                .find(caster)
                .toList()
                .flatMap(found -> rules.offers
                        .<HostAction>flatMap(offer -> offer.apply(viewOf(game), found.name()))
                        .map(Action::<S, Result>narrow));
    }

    Either<Refusal, GameRules.Own<H, ?>> ruleFor(HostAction action) {
        Option<GameRules.Own<H, ?>> rule =
                Option.narrow(rules.actions.find(own -> own.type().isInstance(action)));
        return rule.toEither(() -> CoreReason.FOREIGN_ACTION.refuse(rules.name()));
    }

    Result playOwn(Table<H> table, GameRules.Own<H, ?> rule, HostAction action) {
        return table.amend(Result.builder().build(rule.play(table, action)));
    }

    @SuppressWarnings("unchecked") // Only the system changes the scene.
    <R extends Result> Course.End<S, R> finish(Table<H> table, R result) {
        R ruled = result;
        for (var rest = rules.rulings; !rest.isEmpty(); rest = rest.tail()) {
            Outcome outcome = rest.head().apply(table, ruled);
            if (outcome != ruled.outcome()) {
                table.tell(new SceneEvent.Overruled(ruled.outcome(), outcome));
                table.endIn(outcome);
                ruled = table.amend(ruled);
            }
        }
        react(table, due(ruled));
        return new Course.End<>((S) table.scene, table.state, table.round, table.amend(ruled));
    }

    /** Every trigger sees the result before any reaction has run. */
    @Nullable
    Due<H, ?> due(Result result) {
        return due(rules.reactions, result);
    }

    private static <H> @Nullable Due<H, ?> due(List<GameRules.Reaction<H, ?>> reactions, Result result) {
        return reactions.isEmpty() ? null : before(due(reactions.tail(), result), reactions.head(), result);
    }

    private static <H, T> @Nullable Due<H, ?> before(
            @Nullable Due<H, ?> later, GameRules.Reaction<H, T> reaction, Result result) {
        List<T> lastFirst = List.empty();
        for (T value : reaction.trigger().apply(result)) {
            lastFirst = lastFirst.prepend(value);
        }
        Due<H, ?> due = later;
        for (; !lastFirst.isEmpty(); lastFirst = lastFirst.tail()) {
            due = new Due<>(reaction, lastFirst.head(), due);
        }
        return due;
    }

    void react(Table<H> table, @Nullable Due<H, ?> first) {
        for (Due<H, ?> due = first; due != null; due = due.next) {
            due.run(table);
        }
    }

    /** Whether something may depend on details that the system thinks cannot matter. */
    boolean watchesResults() {
        return !rules.reactions.isEmpty() || !rules.rulings.isEmpty();
    }

    private TableView<H> viewOf(Game<S> game) {
        return new TableView<>(system, game.scene(), game.state(rules.stateType()), game.round());
    }
}
