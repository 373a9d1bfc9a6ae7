package dev.spellwright.core.search;

import dev.spellwright.core.Playable;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Side;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Question;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.Seq;

/** An opponent's last resort, where even one move can fall in too many ways to go through: it tries each move a few times. */
record Sampling<P, M>(Playable<P, M> game, Luck luck) {
    private static final int TRIES = 64;
    private static final int LONGEST_PLAYOUT = 300;

    Seq<Ranked<M, Double>> rank(P position) {
        Side mover = game.mover(position).get();
        // Every move meets the same dice.
        Dice dice = Dice.seeded(luck.below(Integer.MAX_VALUE));
        return game.moves(position)
                .map(move -> {
                    Question<Double> after = Question.of(roller -> guess(game.play(position, move, roller), roller));
                    double sum = 0;
                    for (int i = 0; i < TRIES; i++) {
                        sum += after.trial(dice.fork(i)).getOrElseThrow(Refusal::toException);
                    }
                    return new Ranked<>(move, Board.forSide(mover, sum / TRIES));
                })
                .sorted((one, other) -> other.score().compareTo(one.score()));
    }

    private double guess(P from, Roller roller) {
        P position = from;
        for (int moves = 0; moves < LONGEST_PLAYOUT; moves++) {
            if (game.mover(position).isEmpty()) {
                return game.score(position).toDouble();
            }
            double estimate = game.estimate(position);
            if (!Double.isNaN(estimate)) {
                return estimate;
            }
            Seq<M> legal = game.moves(position);
            if (legal.isEmpty()) {
                throw Board.stuck(position);
            }
            position = game.play(position, legal.get(luck.below(legal.size())), roller);
        }
        return Board.DRAW;
    }
}
