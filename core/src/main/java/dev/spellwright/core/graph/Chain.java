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

        /** Before this step, no move and no ending depends on the step. */
        default int steadyUntil() {
            return 0;
        }
    }

    private static final long WORK_OF_A_POSITION = 150;
    private static final long WORK_OF_AN_EDGE = 25;

    private static final long WORK_OF_AN_ADDITION = 8;
    /** Positions that the walk has left behind are forgotten once they hold this much. */
    private static final long SPARE_BYTES = 32 << 20;

    private static final int MOST_IN_A_STRIDE = 64;

    private record Edges(
            long from, Natural weight, BigInteger first, Denominators.Product over, long base, Branches then) {}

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
            java.util.List<Edges> edges = edges(step);
            BigInteger common = denominators.close();
            follow(edges, common);
            step += hurry(edges, common, walker.steadyUntil() - step - 1);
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
            long node = live.nodes[i];
            P position = graph.positionOf(node);
            M move = walker.next(position, step);
            if (move == null) {
                E ending = requireNonNull(walker.ending(position, step), "value");
                ended.computeIfAbsent(ending, unseen -> new Natural()).add(weight, 1);
            } else if (!graph.expand(
                    node,
                    move,
                    meter,
                    (first, taken, base, then) -> edges.add(new Edges(
                            node,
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

    private void follow(java.util.List<Edges> edges, BigInteger common) {
        long workOfOne = workOfAProduct(common);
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
        scale(common);
    }

    /** Once a step leads back to the same few positions, takes those like it in strides. Gives the steps taken. */
    private int hurry(java.util.List<Edges> edges, BigInteger common, int stepsAlike) {
        int size = live.size;
        if (size > MOST_IN_A_STRIDE
                || stepsAlike < size
                || common.bitLength() > Natural.BITS
                || !live.hasTheNodesOf(spare)) {
            return 0;
        }
        long[][] ways = new long[size][size];
        // A position that has no move stays where it is, and ends afterwards.
        for (int place = 0; place < size; place++) {
            ways[place][place] = common.intValue();
        }
        edges.forEach(each -> Arrays.fill(ways[live.placeOf(each.from)], 0));
        for (Edges each : edges) {
            long factor = each.over.quotient().multiply(each.first).intValue();
            for (int i = 0; i < each.then.size(); i++) {
                ways[live.placeOf(each.from)][live.placeOf(each.base + each.then.target(i))] +=
                        factor * each.then.weight(i).intValue();
            }
        }
        Stride stride = new Stride(ways, common.intValue(), 1).longest(stepsAlike);
        int times = stepsAlike / stride.steps();
        long words = total.words() + times / 2L;
        meter.spend((long) size * size * size + (long) times * (stride.count() + size) * (WORK_OF_AN_ADDITION + words));
        stride.take(live.weights, times);
        scale(BigInteger.valueOf(stride.total()).pow(times));
        return times * stride.steps();
    }

    private void scale(BigInteger factor) {
        if (!factor.equals(BigInteger.ONE)) {
            meter.spend(workOfAProduct(factor) * (ended.size() + 1L));
            ended.replaceAll((ending, weight) -> weight.times(factor));
            total = total.times(factor);
        }
    }

    private long workOfAProduct(BigInteger factor) {
        return WORK_OF_AN_EDGE + total.words() * (2L + factor.bitLength() / Natural.BITS) / 2;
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
