package dev.spellwright.benchmarks;

import dev.spellwright.core.Playable;
import dev.spellwright.core.Side;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Question;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;

/** Plain UCT with one random rollout from each new node, and chance sampled on the way down. It thinks by the clock. */
final class Uct<P, M> {
    /** The usual constant, for scores from 0 to 1. */
    private static final double EXPLORATION = Math.sqrt(2) / 2;

    private final class Node {
        final P position;
        final Option<Side> mover;
        final Seq<M> moves;
        final int[] visits;
        final double[] sums;
        final java.util.List<Map<P, Node>> children = new ArrayList<>();
        int total;

        Node(P position) {
            this.position = position;
            mover = game.mover(position);
            java.util.List<M> shuffled =
                    mover.isEmpty() ? new ArrayList<>() : game.moves(position).toJavaList();
            java.util.Collections.shuffle(shuffled, random);
            moves = Vector.ofAll(shuffled);
            visits = new int[moves.size()];
            sums = new double[moves.size()];
            moves.forEach(move -> children.add(new HashMap<>()));
        }

        int mostPromising() {
            int best = 0;
            double highest = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < visits.length; i++) {
                double bound = visits[i] == 0
                        ? Double.POSITIVE_INFINITY
                        : sums[i] / visits[i] + EXPLORATION * Math.sqrt(Math.log(total) / visits[i]);
                if (bound > highest) {
                    best = i;
                    highest = bound;
                }
            }
            return best;
        }
    }

    private final Playable<P, M> game;
    private final Random random;

    Uct(Playable<P, M> game, long seed) {
        this.game = game;
        this.random = new Random(seed);
    }

    M choose(P position, long nanos) {
        long end = System.nanoTime() + nanos;
        Node root = new Node(position);
        Question<Double> iteration = Question.of(roller -> visit(root, roller));
        while (root.moves.size() > 1 && (root.total < root.moves.size() || System.nanoTime() < end)) {
            iteration.trial(Dice.seeded(random.nextLong())).get();
        }
        return root.moves.get(
                List.range(0, root.visits.length).maxBy(i -> root.visits[i]).get());
    }

    private double visit(Node node, Roller roller) {
        if (node.mover.isEmpty()) {
            return game.score(node.position).toDouble();
        }
        int move = node.mostPromising();
        P next = game.play(node.position, node.moves.get(move), roller);
        Node child = node.children.get(move).get(next);
        if (child == null) {
            node.children.get(move).put(next, new Node(next));
        }
        double score = child == null ? rollOut(next, roller) : visit(child, roller);
        node.total++;
        node.visits[move]++;
        node.sums[move] += node.mover.contains(Side.FIRST) ? score : 1 - score;
        return score;
    }

    private double rollOut(P from, Roller roller) {
        P position = from;
        while (game.mover(position).isDefined()) {
            Seq<M> moves = game.moves(position);
            position = game.play(position, moves.get(random.nextInt(moves.size())), roller);
        }
        return game.score(position).toDouble();
    }
}
