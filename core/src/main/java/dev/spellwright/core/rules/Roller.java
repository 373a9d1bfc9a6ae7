package dev.spellwright.core.rules;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.notation.DiceExpression;
import java.util.function.BiFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;

/** Where a rule gets its chance. In play it draws faces; for exact odds it takes the rule down every branch in turn. */
public interface Roller {
    /** Rolls a pool for someone and gives its total. The reason is a short noun, such as "release". */
    int roll(String who, String why, Pool pool);

    /**
     * Rolls a pool of which only the gist, such as whether it reaches a target, can change anything but the result's checks.
     * Previews and search then follow one total for each gist, unless a game's own rules read the checks.
     */
    default int roll(String who, String why, Pool pool, IntUnaryOperator gist) {
        return roll(who, why, pool);
    }

    /**
     * Rolls a pool that decides details, such as who is hurt, and cannot change the action's outcome or cost. A preview
     * follows only its lowest and highest totals, and takes an event to be certain if it happens on both. So where two
     * such rolls together decide an event, roll one of them in full.
     */
    default int rollForDetail(String who, String why, Pool pool) {
        return rollForDetail(who, why, pool, total -> total);
    }

    /** A roll for detail that also has a gist. */
    default int rollForDetail(String who, String why, Pool pool, IntUnaryOperator gist) {
        return roll(who, why, pool);
    }

    /** Rolls dice notation. If a name in it is unbound, the action is refused. */
    default int roll(String who, String why, DiceExpression dice) {
        return dice.roll(Dice.from(sides -> roll(who, why, Pool.of(1, Die.of(sides))) - 1))
                .getOrElseThrow(Refusal::toException)
                .total();
    }

    /**
     * Runs a pass again and again until the state is done or {@code limit} passes have run, and gives the last state.
     * Exact odds merge equal states after each pass, so keep the state a small value with {@code equals}. A pass may
     * depend only on its state and the roller that it is handed, and may change nothing outside.
     */
    default <T> T repeat(T start, int limit, Predicate<T> done, BiFunction<T, Roller, T> pass) {
        return repeatTimed(start, limit, done, pass).state();
    }

    /**
     * As {@link #repeat}, and also counts the passes, for the result's time and nothing else: a preview, which has no
     * time, follows only the quickest way to each last state. If the outcome, cost or events depend on the count, keep it in the state instead.
     */
    default <T> Repeated<T> repeatTimed(T start, int limit, Predicate<T> done, BiFunction<T, Roller, T> pass) {
        T state = start;
        int passes = 0;
        while (passes < limit && !done.test(state)) {
            state = pass.apply(state, this);
            passes++;
        }
        return new Repeated<>(state, passes);
    }
}
