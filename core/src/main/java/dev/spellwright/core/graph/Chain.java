package dev.spellwright.core.graph;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.arithmetic.Denominators;
import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Natural;
import dev.spellwright.core.arithmetic.WeightSum;
import dev.spellwright.core.arithmetic.Weights;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The exact odds at the end of a walk over a graph, with equal positions merged after each step. Tasks and whole games
 * both run on it. All weights of one step share a denominator, so that no fraction is ever reduced.
 */
public final class Chain<P, M, E> {
    /** Whoever picks the moves. */
    public interface Walker<P, M, E> {
        /** The move to make, or null to end here. */
        @Nullable
        M next(P position, int step);

        E ending(P position, int step);

        /** What to throw for a move that the graph refuses. */
        RuntimeException refused(P position, M move, int step);
    }

    private static final long WORK_OF_A_POSITION = 150;
    private static final long WORK_OF_AN_EDGE = 25;

    /** Positions that the walk has left behind are forgotten once they hold this much. */
    private static final long SPARE_BYTES = 32 << 20;

    private record Edges(Natural weight, BigInteger first, Denominators.Product over, long base, Branches then) {}

    /** Nodes with their weights, in the order found. */
    private static final class Layer {
        final LongMap places = new LongMap();
        long[] nodes = new long[Long.BYTES];

        /** Those past the size are kept for their room. */
        Natural[] weights = new Natural[nodes.length];

        int size;

        Natural weightOf(long node) {
            int place = places.get(node, -1);
            return place < 0 ? add(node) : weights[place];
        }

        private Natural add(long node) {
            if (size == nodes.length) {
                nodes = Arrays.copyOf(nodes, 2 * size);
                weights = Arrays.copyOf(weights, 2 * size);
            }
            if (weights[size] == null) {
                weights[size] = new Natural();
            }
            weights[size].clear();
            nodes[size] = node;
            places.put(node, size);
            return weights[size++];
        }

        void clear() {
            places.clear();
            size = 0;
        }
    }

    private final Walker<P, M, E> walker;
    private final Meter meter;
    private final Map<E, Natural> ended = new LinkedHashMap<>();
    private Graph<P, M> graph;
    private final Denominators denominators = new Denominators();
    private Layer live = new Layer();
    private Layer spare = new Layer();
    private Natural total = Natural.one();
    private long forgetAt = SPARE_BYTES;

    private Chain(Graph<P, M> graph, Walker<P, M, E> walker, Meter meter) {
        this.graph = graph;
        this.walker = walker;
        this.meter = meter;
    }

    public static <P, M, E> Weights<E> run(Graph<P, M> graph, P start, Walker<P, M, E> walker, Meter meter) {
        return new Chain<>(graph, walker, meter).run(start);
    }

    private Weights<E> run(P start) {
        live.weightOf(graph.nodeOf(start)).add(total, 1);
        for (int step = 0; live.size > 0; step++) {
            forgetWhatIsBehind();
            follow(edges(step));
        }
        return new Weights<>(
                new ArrayList<>(ended.keySet()),
                ended.values().stream().map(Natural::toBigInteger).toArray(BigInteger[]::new),
                total.toBigInteger());
    }

    private java.util.List<Edges> edges(int step) {
        java.util.List<Edges> edges = new ArrayList<>();
        for (int i = 0; i < live.size; i++) {
            meter.spend(WORK_OF_A_POSITION + total.words());
            Natural weight = live.weights[i];
            P position = graph.positionOf(live.nodes[i]);
            M move = walker.next(position, step);
            if (move == null) {
                E ending = requireNonNull(walker.ending(position, step), "value");
                ended.computeIfAbsent(ending, unseen -> new Natural()).add(weight, 1);
            } else if (!graph.expand(
                    live.nodes[i],
                    move,
                    meter,
                    (first, taken, base, then) -> edges.add(new Edges(
                            weight,
                            first.weight(taken),
                            denominators.admit(first.total(), then.total()),
                            base,
                            then)))) {
                throw walker.refused(position, move, step);
            }
        }
        return edges;
    }

    private void follow(java.util.List<Edges> edges) {
        BigInteger common = denominators.close();
        long workOfOne = WORK_OF_AN_EDGE + total.words() * (2L + common.bitLength() / Natural.BITS) / 2;
        Layer next = spare;
        next.clear();
        spare = live;
        live = next;
        for (Edges each : edges) {
            meter.spend(workOfOne * each.then.size());
            BigInteger factor = WeightSum.times(each.over.quotient(), each.first);
            // No product of a factor and a weight exceeds the common denominator.
            long small = common.bitLength() <= Natural.BITS ? factor.intValue() : 0;
            for (int i = 0; i < each.then.size(); i++) {
                Natural weight = next.weightOf(each.base + each.then.target(i));
                if (small > 0) {
                    weight.add(each.weight, small * each.then.weight(i).intValue());
                } else {
                    weight.add(each.weight, factor, each.then.weight(i));
                }
            }
        }
        if (!common.equals(BigInteger.ONE)) {
            meter.spend(workOfOne * (ended.size() + 1L));
            ended.replaceAll((ending, weight) -> weight.times(common));
            total = total.times(common);
        }
    }

    private void forgetWhatIsBehind() {
        if (graph.bytes() < forgetAt) {
            return;
        }
        Graph<P, M> fresh = graph.fresh();
        for (int i = 0; i < live.size; i++) {
            live.nodes[i] = fresh.nodeOf(graph.positionOf(live.nodes[i]));
        }
        graph = fresh;
        forgetAt = 2 * fresh.bytes() + SPARE_BYTES;
    }
}
