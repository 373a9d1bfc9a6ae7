package dev.spellwright.cli;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Move;
import dev.spellwright.core.Scene;
import dev.spellwright.core.text.Text;
import dev.spellwright.duel.Duel;
import dev.spellwright.narration.MoveLabel;
import dev.spellwright.planeswalker.PlaneswalkerCast;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;

/** The moves of one position, numbered. Casts that differ only in X share a number. */
final class Menu<S extends Scene> {
    private final Game<S> game;
    private final Seq<Move<S>> moves;
    private final Seq<Seq<Move<S>>> entries;

    Menu(Game<S> game) {
        this.game = game;
        this.moves = Vector.ofAll(Duel.moves(game));
        this.entries =
                Vector.ofAll(moves.groupBy(move -> withoutX(move.action())).values());
    }

    private static Action<?, ?> withoutX(Action<?, ?> action) {
        return action instanceof PlaneswalkerCast cast ? cast.withX(0) : action;
    }

    static int xOf(Move<?> move) {
        return move.action() instanceof PlaneswalkerCast cast ? cast.x() : 0;
    }

    Seq<String> lines() {
        return entries.zipWithIndex((entry, i) -> numbered(i + 1) + label(entry))
                .appendAll(Hindrances.of(game, moves).map(why -> "    - " + why));
    }

    private static String numbered(int number) {
        return (number < 10 ? "   " : "  ") + number + ". ";
    }

    private String label(Seq<Move<S>> entry) {
        MoveLabel most = MoveLabel.of(entry.last());
        if (entry.size() == 1) {
            return most.line();
        }
        String name = withoutX(entry.head().action()).summary() + " with X " + range(entry);
        return new MoveLabel(name, most.effects(), most.chance(), most.cost()).line() + " at X = " + xOf(entry.last());
    }

    static String range(Seq<? extends Move<?>> entry) {
        return "from " + xOf(entry.head()) + " to " + xOf(entry.last());
    }

    /** A move under its number. */
    String numbered(Action<? super S, ?> action) {
        return numbered(1
                        + entries.indexWhere(
                                entry -> withoutX(entry.head().action()).equals(withoutX(action))))
                + MoveLabel.nameOf(new Move<>(game, Action.narrow(action)));
    }

    /** Whether this is the whole name of a spell on the menu. */
    boolean names(String typed) {
        return moves.exists(move -> isNamed(move, Text.fold(typed)));
    }

    /** The entry with this number, this spell or these words in it, or else what to do instead. */
    Either<String, Seq<Move<S>>> find(String typed) {
        String text = Text.fold(typed);
        if (text.matches("[0-9]+[.)]?")) {
            return Vector.range(0, entries.size())
                    .find(i -> text.matches("0*" + (i + 1) + "[.)]?"))
                    .map(entries::get)
                    .toEither("Choose a number from 1 to " + entries.size() + ".");
        }
        Seq<Seq<Move<S>>> found = entries.filter(entry -> isNamed(entry.head(), text))
                .orElse(() -> entries.filter(entry -> hasWords(entry.head(), text)));
        if (found.size() == 1) {
            return Either.right(found.head());
        }
        return Either.left(
                found.isEmpty()
                        ? "There is no move \"" + Text.shorten(typed, 40) + "\" now. Type a move's number, or help."
                        : found.map(entry -> entries.indexOf(entry) + 1)
                                .mkString("That could be ", " or ", ". Type the number."));
    }

    private static boolean isNamed(Move<?> move, String text) {
        return MoveLabel.spellOf(move.action()).exists(spell -> Text.fold(spell).equals(text));
    }

    /** Each word starts one of the move's. A single letter is more likely a slip than a choice. */
    private static boolean hasWords(Move<?> move, String text) {
        String name = " " + Text.fold(MoveLabel.nameOf(move) + " " + move.summary());
        return text.length() > 2 && Vector.of(text.split(" ", -1)).forAll(word -> name.contains(" " + word));
    }
}
