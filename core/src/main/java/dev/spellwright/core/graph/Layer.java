package dev.spellwright.core.graph;

import dev.spellwright.core.arithmetic.Natural;
import java.util.Arrays;

/** Nodes with their weights, in the order found. */
final class Layer {
    private final LongMap places = new LongMap();
    long[] nodes = new long[Long.BYTES];

    /** Those past the size are kept for their room. */
    Natural[] weights = new Natural[nodes.length];

    int size;

    Natural weightOf(long node) {
        int place = placeOf(node);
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

    int placeOf(long node) {
        return places.get(node, -1);
    }

    boolean hasTheNodesOf(Layer other) {
        for (int i = 0; i < size && size == other.size; i++) {
            if (other.placeOf(nodes[i]) < 0) {
                return false;
            }
        }
        return size == other.size;
    }

    void clear() {
        places.clear();
        size = 0;
    }
}
