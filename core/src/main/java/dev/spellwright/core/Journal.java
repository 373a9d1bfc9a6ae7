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

    /**
     * Plays entries from a start, each on its recorded faces, and refuses at the first step that goes differently. The
     * start's own dice are not rolled.
     */
    public static <S extends Scene> Either<Refusal, Journal<S>> replay(Game<S> start, Iterable<Entry<S>> entries) {
        Journal<S> journal = of(start);
        for (Entry<S> entry : entries) {
            Either<Refusal, Journal<S>> next = journal.withDice(Dice.scripted(entry.rolls.flatMap(Roll::faces)))
                    .play(entry.action);
            if (next.isLeft() || !next.get().entries.last().equals(entry)) {
                return Either.left(CoreReason.REPLAY_DIFFERS.refuse(
                        journal.entries.size() + 1,
                        entry.action.describe(),
                        entry.result.summary(),
                        next.fold(
                                Refusal::message,
                                played -> played.entries.last().result.summary())));
            }
            journal = next.get();
        }
        return Either.right(journal.withDice(start.dice()));
    }

    /** Replays this journal and gives the game at its end, or the first step that goes differently. */
    public Either<Refusal, Game<S>> replay() {
        return replay(start, entries).map(replayed -> replayed.game.withDice(game.dice()));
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
    public Either<Refusal, Journal<S>> play(Action<S, ?> action) {
        return game.play(action)
                .map(step -> new Journal<>(
                        start, entries.append(new Entry<>(action, step.rolls(), step.result())), step.game()));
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
