package dev.spellwright.core;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Distribution;
import dev.spellwright.core.odds.Question;
import dev.spellwright.core.odds.WorkLimit;
import dev.spellwright.core.rolling.Metered;
import dev.spellwright.core.rolling.RecordingRoller;
import dev.spellwright.core.rolling.Stop;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A system, a scene and dice, as one value. Playing gives a new game and leaves this one as it was. A game holds the
 * dice, so show players its scene and results rather than the game itself.
 *
 * @param <S> the system's scene
 */
@CheckReturnValue
public final class Game<S extends Scene> {
    private final MagicSystem<S> system;
    private final S scene;
    private final Dice dice;

    private Game(MagicSystem<S> system, S scene, Dice dice) {
        requireNonNull(system, "system");
        requireNonNull(scene, "scene");
        requireNonNull(dice, "dice");
        this.system = system;
        this.scene = scene;
        this.dice = dice;
    }

    /** Starts a game. */
    public static <S extends Scene> Game<S> of(MagicSystem<S> system, S scene, Dice dice) {
        return new Game<>(system, scene, dice);
    }

    /** The rules. */
    public MagicSystem<S> system() {
        return system;
    }

    /** The state of the table. */
    public S scene() {
        return scene;
    }

    /** The dice, at the position where the next action will roll. */
    public Dice dice() {
        return dice;
    }

    /** This game on other dice, such as the faces that a player just rolled by hand. */
    public Game<S> withDice(Dice dice) {
        return new Game<>(system, scene, dice);
    }

    /** Casts a spell, with the system's default for every choice that the cast does not make. */
    public Either<Refusal, Step<S, CastResult>> cast(Cast cast) {
        return play(system.actionFor(cast));
    }

    /** Plays any of the system's actions. */
    public <R extends Result> Either<Refusal, Step<S, R>> play(Action<? super S, R> action) {
        Either<Refusal, Plan<S, R>> plan = check(action);
        if (plan.isLeft()) {
            return Either.left(plan.getLeft());
        }
        RecordingRoller roller = new RecordingRoller(dice);
        try {
            Change<S, R> change = plan.get().run(roller);
            Game<S> next = new Game<>(system, change.scene(), roller.dice());
            return Either.right(new Step<>(change.result(), roller.rolls(), next));
        } catch (Stop stop) {
            return Either.left(stop.refusal());
        }
    }

    /** Why the rules forbid an action now, if they do. */
    public Option<Refusal> refusalOf(Action<S, ?> action) {
        return check(action).swap().toOption();
    }

    /** The exact chance and cost of a cast. Rolls nothing. */
    public Either<Refusal, Preview> preview(Cast cast) {
        return preview(system.actionFor(cast));
    }

    /** The exact chance and cost of any action. Rolls nothing. */
    public Either<Refusal, Preview> preview(Action<S, ?> action) {
        return preview(action, WorkLimit.DEFAULT);
    }

    /** The exact chance and cost of any action, under another work limit. */
    public Either<Refusal, Preview> preview(Action<S, ?> action, WorkLimit limit) {
        return check(action).flatMap(plan -> Preview.of(plan, limit));
    }

    /** The exact odds of anything about an action's result or the scene after it. A small key is quickest. */
    public <R extends Result, T> Either<Refusal, Distribution<T>> odds(
            Action<S, R> action, Function<Change<S, R>, T> key) {
        return odds(action, key, WorkLimit.DEFAULT);
    }

    /** The exact odds of anything about an action, under another work limit. */
    public <R extends Result, T> Either<Refusal, Distribution<T>> odds(
            Action<S, R> action, Function<Change<S, R>, T> key, WorkLimit limit) {
        return check(action)
                .flatMap(plan -> Question.of(roller -> {
                            Change<S, R> change = plan.run(roller);
                            Metered.charge(roller, change.result());
                            return key.apply(change);
                        })
                        .odds(limit));
    }

    /** The spells that a caster can cast now, given suitable words. None for an unknown caster. */
    public Seq<Spell> castable(String caster) {
        return system.castable(scene, caster);
    }

    /** What a caster can do now that needs no free input, such as ending the turn. None for an unknown caster. */
    public Seq<Move<S>> moves(String caster) {
        return system.legalActions(scene, caster).map(action -> new Move<>(this, action));
    }

    @SuppressWarnings("unchecked")
    private <R extends Result> Either<Refusal, Plan<S, R>> check(Action<? super S, R> action) {
        Object any = action;
        if (any instanceof Refill refill) {
            return (Either<Refusal, Plan<S, R>>) (Object) system.refill(scene, refill);
        }
        if (any instanceof Drain drain) {
            return (Either<Refusal, Plan<S, R>>) (Object) system.drain(scene, drain);
        }
        return system.check(scene, Action.narrow(requireNonNull(action, "action")));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Game<?> that
                && system.equals(that.system)
                && scene.equals(that.scene)
                && dice.equals(that.dice);
    }

    @Override
    public int hashCode() {
        return Objects.hash(system, scene, dice);
    }

    @Override
    public String toString() {
        return "Game[" + system + ", " + scene + ", " + dice + "]";
    }
}
