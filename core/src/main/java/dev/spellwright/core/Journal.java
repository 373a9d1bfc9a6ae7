package dev.spellwright.core;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Roll;
import io.vavr.collection.IndexedSeq;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A game that remembers: its start, and each action with what it rolled and what came of it. Play through the journal in
 * place of the game. It holds the dice, so show players its entries rather than the journal itself.
 *
 * @param <S> the system's scene
 */
@CheckReturnValue
public final class Journal<S extends Scene> {
    /**
     * One recorded step.
     *
     * @param action what was played
     * @param rolls every roll that it made, in order
     * @param result what came of it
     * @param <S> the system's scene
     */
    public record Entry<S extends Scene>(Action<S, ?> action, Seq<Roll> rolls, Result result) {}

    private final Game<S> start;
    private final Vector<Entry<S>> entries;
    private final Game<S> game;

    private Journal(Game<S> start, Vector<Entry<S>> entries, Game<S> game) {
        this.start = start;
        this.entries = entries;
        this.game = game;
    }

    /** An empty journal that starts at a game. */
    public static <S extends Scene> Journal<S> of(Game<S> start) {
        return new Journal<>(start, Vector.empty(), start);
    }

    /** A journal read back from a record of it. It is taken on trust until it is {@link #replay replayed}. */
    public static <S extends Scene> Journal<S> of(Game<S> start, Iterable<Entry<S>> entries, Game<S> end) {
        return new Journal<>(start, Vector.ofAll(entries), end);
    }

    /** Plays each entry again on its recorded faces, and gives the game at the end or the first step that differs. */
    public Either<Refusal, Game<S>> replay() {
        Game<S> replayed = start;
        int number = 0;
        for (Entry<S> entry : entries) {
            number++;
            var step = replayed.withDice(Dice.scripted(entry.rolls.flatMap(Roll::faces)))
                    .play(entry.action);
            if (!step.exists(played ->
                    played.result().equals(entry.result) && played.rolls().equals(entry.rolls))) {
                return Either.left(CoreReason.REPLAY_DIFFERS.refuse(
                        number,
                        entry.action.describe(),
                        entry.result.summary(),
                        step.fold(Refusal::message, played -> played.result().summary())));
            }
            replayed = step.get().game();
        }
        return replayed.withDice(game.dice()).equals(game)
                ? Either.right(replayed.withDice(game.dice()))
                : Either.left(CoreReason.REPLAY_ENDS_ELSEWHERE.refuse());
    }

    /** The game before the first entry. */
    public Game<S> start() {
        return start;
    }

    /** The steps so far, oldest first. */
    public IndexedSeq<Entry<S>> entries() {
        return entries;
    }

    /** The game after the last entry. */
    public Game<S> game() {
        return game;
    }

    /** This journal, carrying on with other dice. */
    public Journal<S> withDice(Dice dice) {
        return new Journal<>(start, entries, game.withDice(dice));
    }

    /** Casts a spell and records it. */
    public Either<Refusal, Journal<S>> cast(Cast cast) {
        return play(game.system().actionFor(cast));
    }

    /** Plays an action and records it. A refusal is not recorded. */
    public Either<Refusal, Journal<S>> play(Action<? super S, ?> action) {
        return game.play(action)
                .map(step -> new Journal<>(
                        start,
                        entries.append(new Entry<S>(Action.narrow(action), step.rolls(), step.result())),
                        step.game()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Journal<?> that
                && start.equals(that.start)
                && entries.equals(that.entries)
                && game.equals(that.game);
    }

    @Override
    public int hashCode() {
        return Objects.hash(start, entries, game);
    }

    @Override
    public String toString() {
        return "Journal[" + start + ", " + entries.mkString("[", ", ", "]") + "]";
    }
}
