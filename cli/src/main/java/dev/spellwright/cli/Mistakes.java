package dev.spellwright.cli;

import dev.spellwright.bluvardy.BluvardyReason;
import dev.spellwright.core.Action;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Game;
import dev.spellwright.core.Reason;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.fudge.FudgeReason;
import dev.spellwright.planeswalker.PlaneswalkerReason;
import dev.spellwright.planeswalker.mana.ManaReason;
import io.vavr.collection.IndexedSeq;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntUnaryOperator;

/**
 * Tells a mistake in a scenario from a refusal that is part of the game. The reason alone cannot: "no such effect" comes
 * of a misspelling, and just as well of a cast that failed. So the earlier actions are played again on other dice, and
 * an action is a mistake if it is refused however they fall. Ask about actions in their order.
 */
final class Mistakes<S extends Scene> {
    /** The character tries and falls short, of means or of rhyme. That happens at a table, dice or no dice. */
    private static final Set<Reason> FALLING_SHORT = Set.of(
            CoreReason.NOT_ENOUGH,
            ManaReason.SHORT_OF_COLOR,
            ManaReason.SHORT_OF_MANA,
            ManaReason.SHORT_OF_LIFE,
            PlaneswalkerReason.EMPTY_POOL,
            BluvardyReason.NO_RHYME,
            BluvardyReason.ALTERNATE_RHYME,
            BluvardyReason.DOUBTFUL_RHYME,
            BluvardyReason.WEAK_RHYME,
            BluvardyReason.SAME_WORD);

    /** Other dice may hide these, as when a cast fails and so is never held open, but the file is wrong all the same. */
    private static final Set<Reason> PLAIN =
            Set.of(CoreReason.OUT_OF_FACES, CoreReason.NO_SUCH_FACE, FudgeReason.CAST_HELD_OPEN);

    private static final int MOST_RERUNS = 2000;
    private static final int FEWEST_RERUNS = 50;
    /** Actions and rolls in all, past which only the fewest reruns are begun. */
    private static final long WORK = 1_000_000;

    private final Game<S> start;
    private final IndexedSeq<Action<S, ?>> actions;
    // Each carries on from where the last question left it, so many refusals take no longer than one.
    private final List<Rerun> reruns = new ArrayList<>();
    private long work;
    private boolean rolled;

    Mistakes(Game<S> start, Seq<Action<S, ?>> actions) {
        this.start = start;
        this.actions = Vector.ofAll(actions);
    }

    static boolean isPlain(Refusal refusal) {
        return PLAIN.contains(refusal.reason());
    }

    /** What is wrong with a refused action, if anything. A stun, say, may have hidden it in the run itself. */
    Option<Refusal> in(int action, Refusal refusal) {
        if (isPlain(refusal) || FALLING_SHORT.contains(refusal.reason())) {
            return Option.when(isPlain(refusal), refusal);
        }
        Vector<Refusal> refusals = Vector.of(refusal);
        for (int i = 0; i < reruns.size() || addRerun(); i++) {
            Option<Refusal> other = reruns.get(i).refusalOf(action);
            if (other.isEmpty()) {
                return Option.none();
            }
            refusals = refusals.appendAll(other.filter(found -> !FALLING_SHORT.contains(found.reason())));
        }
        return refusals.groupBy(Refusal::reason)
                .values()
                .maxBy(alike -> alike.size())
                .map(Seq::head);
    }

    private boolean addRerun() {
        int most = !rolled ? 1 : work < WORK ? MOST_RERUNS : FEWEST_RERUNS;
        return reruns.size() < most && reruns.add(new Rerun(reruns.size()));
    }

    private final class Rerun {
        private Game<S> game;
        private int played;

        Rerun(int number) {
            game = start.withDice(number % 2 == 0 ? Dice.seeded(0).fork(number) : Dice.from(new Streaks(number)));
        }

        Option<Refusal> refusalOf(int action) {
            for (; played < action; played++) {
                work++;
                game.play(actions.get(played)).forEach(step -> {
                    work += step.rolls().size();
                    rolled |= !step.rolls().isEmpty();
                    game = step.game();
                });
            }
            return game.refusalOf(actions.get(action));
        }
    }

    /** Dice with runs of their best and worst faces, which reach in a few tries what fair dice take millions to. */
    private static final class Streaks implements IntUnaryOperator {
        private static final int LENGTH = 4;

        private final Random random;
        private final double luck;
        private int left;
        private double streak;

        Streaks(int number) {
            // Random's first draws are alike for seeds that are close.
            random = new Random(new Random(number).nextLong());
            luck = random.nextDouble();
        }

        @Override
        public int applyAsInt(int sides) {
            if (left-- == 0) {
                left = LENGTH - 1;
                streak = random.nextDouble();
            }
            if (streak < luck) {
                return sides - 1;
            }
            return streak > (1 + luck) / 2 ? 0 : random.nextInt(sides);
        }
    }
}
