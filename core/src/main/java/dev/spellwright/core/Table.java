package dev.spellwright.core;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Repeated;
import dev.spellwright.core.rules.Roller;
import io.vavr.control.Either;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Where a game's own rule rolls dice and makes its changes, which become part of the action being played. Odds and search
 * run the rule once for each way that the dice can fall, so it may change nothing else.
 *
 * @param <H> the game's own state
 */
public final class Table<H> extends TableView<H> implements Roller {

    private final Roller roller;

    /** Null until there is something to add, as in most reactions there is not. */
    private Result.@Nullable Builder added;

    private @Nullable Outcome outcome;

    Table(MagicSystem<?> system, Scene scene, H state, int round, Roller roller) {
        super(system, scene, state, round);
        this.roller = roller;
    }

    /** Replaces the game's own state. */
    public void set(H next) {
        state = requireNonNull(next, "state");
    }

    /** Adds an event to the result. */
    public void tell(Event event) {
        added().event(event);
    }

    /** Adds a check to the result. */
    public void check(Check check) {
        added().check(check);
    }

    /** Gives the result another outcome. No reaction is set off by it: for that, see {@link GameRules#overruling}. */
    public void endIn(Outcome outcome) {
        this.outcome = requireNonNull(outcome, "outcome");
    }

    /** Adds 1 to the {@link Game#round() round}. */
    public void nextRound() {
        round = Math.addExact(round, 1);
    }

    /**
     * Plays one of the system's actions, or a {@link Refill} or {@link Drain}, as part of this one. Its cost, checks and
     * events join the result. The game's own rules do not see it, so they cannot set each other off without end.
     */
    @CanIgnoreReturnValue
    public <R extends Result> Either<Refusal, R> play(Action<?, R> action) {
        return playUntold(action).peek(result -> {
            result.checks().forEach(this::check);
            result.events().forEach(this::tell);
        });
    }

    /** As {@link #play}, for bookkeeping that players need not hear of: only its cost joins the result. */
    @CanIgnoreReturnValue
    public <R extends Result> Either<Refusal, R> playUntold(Action<?, R> action) {
        return Referee.consult(system, scene(), action, Referee.Mode.PLAYING).map(plan -> {
            Change<?, R> change = plan.run(roller);
            scene = change.scene();
            added().cost(change.result().cost());
            return change.result();
        });
    }

    @Override
    public int roll(String who, String why, Pool pool) {
        return roller.roll(who, why, pool);
    }

    @Override
    public int roll(String who, String why, DiceExpression dice) {
        return roller.roll(who, why, dice);
    }

    @Override
    public <T> T repeat(T start, int limit, Predicate<T> done, BiFunction<T, Roller, T> pass) {
        return roller.repeat(start, limit, done, pass);
    }

    @Override
    public <T> Repeated<T> repeatTimed(T start, int limit, Predicate<T> done, BiFunction<T, Roller, T> pass) {
        return roller.repeatTimed(start, limit, done, pass);
    }

    /** A result with all that has been added since it was last amended. */
    <R extends Result> R amend(R result) {
        if (added == null && outcome == null) {
            return result;
        }
        R amended = Result.amended(result, outcome == null ? result.outcome() : outcome, added(), scene);
        added = null;
        outcome = null;
        return amended;
    }

    private Result.Builder added() {
        if (added == null) {
            added = Result.builder();
        }
        return added;
    }
}
