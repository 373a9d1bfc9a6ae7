package dev.spellwright.playground;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Move;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Side;
import dev.spellwright.core.search.Opponent;
import dev.spellwright.core.search.Strength;
import dev.spellwright.duel.Duel;
import dev.spellwright.json.JsonFormats;
import dev.spellwright.narration.MoveLabel;
import dev.spellwright.narration.Narration;
import dev.spellwright.planeswalker.StartCombat;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/** One moment of a duel between the player's side and the computer. Moves go by their number in {@link Duel#moves}. */
record Bout<S extends Scene>(
        Game<S> game, Side player, Opponent<Game<S>, Action<? super S, ?>> computer, JsonFormats formats) {
    private static final int HINTS = 3;

    Answer view() {
        return view(game, List.empty());
    }

    /** Starting the combat is nobody's choice, so the player is not asked to. */
    Either<Refusal, Answer> opening() {
        return Duel.moves(game)
                .find(move -> move.action() instanceof StartCombat)
                .fold(() -> Either.right(view()), start -> play(start.action()));
    }

    Move<S> move(int number) {
        return Duel.moves(game).get(number);
    }

    Either<Refusal, Answer> play(int number, String words) {
        return play(move(number).saying(words).action());
    }

    /** A beginner's whims are seeded by the round, or they would be the same whenever the scores are. */
    Either<Refusal, Answer> reply(Strength strength) {
        return play(Action.narrow(computer.withStrength(strength)
                .withSeed(game.round())
                .choose(game)
                .get()));
    }

    Answer hint() {
        Seq<Action<S, ?>> actions = Duel.moves(game).map(Move::action);
        return Answer.of(
                "ranked",
                computer.rank(game)
                        .take(HINTS)
                        .map(ranked -> Answer.of("number", actions.indexOf(Action.narrow(ranked.move())))
                                .with("summary", MoveLabel.nameOf(new Move<S>(game, Action.narrow(ranked.move()))))
                                .with("score", ranked.score())));
    }

    private Either<Refusal, Answer> play(Action<S, ?> action) {
        return game.play(action).map(step -> view(step.game(), List.of(told(Narration.step(game, action, step)))));
    }

    private Answer view(Game<S> now, Seq<Answer> told) {
        return new DuelView<>(now, player)
                .answer()
                .with("told", told)
                .with("save", formats.write(now).text());
    }

    private Answer told(Seq<String> narration) {
        return Answer.of("ours", Duel.mover(game).exists(mover -> mover.side() == player))
                .with("heading", narration.head())
                .with("lines", narration.tail().map(Bout::line));
    }

    /** An indented line starts with a word for what it tells. Any other heads a part, such as a new turn. */
    private static Answer line(String told) {
        String[] parts = told.trim().split(" +", 2);
        return told.startsWith(" ")
                ? Answer.of("label", parts[0]).with("text", parts[parts.length - 1])
                : Answer.of("text", told);
    }
}
