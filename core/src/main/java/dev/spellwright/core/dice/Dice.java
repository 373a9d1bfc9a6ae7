package dev.spellwright.core.dice;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.generator.SplitMix;
import io.vavr.collection.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;

/** A source of chance. Rolling gives new dice and leaves these as they were, so the same dice roll the same faces. */
public sealed interface Dice {
    /** Dice that give the same faces for a seed on every JVM and in every release. They are not secure. */
    static Dice seeded(long seed) {
        return new Seeded(seed);
    }

    /** Dice that show the given faces, one for each die rolled, and then run out. Fudge faces are -1, 0 and 1. */
    static Dice scripted(int... faces) {
        return new Scripted(List.ofAll(faces));
    }

    /** Dice that show the given faces, one for each die rolled, and then run out. */
    static Dice scripted(Iterable<Integer> faces) {
        return new Scripted(List.ofAll(faces));
    }

    /** Dice that draw on the host's generator, such as a {@code SecureRandom} where players might guess a seed. */
    static Dice from(Random generator) {
        return from(generator::nextInt);
    }

    /** Dice that draw on a function that, given {@code n}, answers from 0 to {@code n - 1} with equal chance. */
    static Dice from(IntUnaryOperator generator) {
        return new Hosted(generator);
    }

    /**
     * An independent stream for each number, such as one for each table or trial. Only seeded dice have streams to fork:
     * the others give themselves.
     */
    default Dice fork(long number) {
        return this instanceof Seeded seeded ? new Seeded(SplitMix.fork(seeded.state, number)) : this;
    }

    /** Whether these dice roll the same faces every time, which the host's generator does not. */
    default boolean isReplayable() {
        return !(this instanceof Hosted);
    }

    /**
     * Dice on the library's own stream.
     *
     * @param state the seed from which the stream carries on; whoever sees it can foretell every roll
     */
    record Seeded(long state) implements Dice {
        @Override
        public String toString() {
            return "seeded dice";
        }
    }

    /**
     * Dice that show faces given in advance.
     *
     * @param faces the faces not yet used
     */
    record Scripted(List<Integer> faces) implements Dice {
        /** Rejects null. */
        public Scripted {
            requireNonNull(faces, "faces");
        }

        @Override
        public String toString() {
            return "scripted dice";
        }
    }

    /**
     * Dice on the host's generator. They are as safe between threads as it is.
     *
     * @param generator given {@code n}, answers from 0 to {@code n - 1}
     */
    record Hosted(IntUnaryOperator generator) implements Dice {
        /** Rejects null. */
        public Hosted {
            requireNonNull(generator, "generator");
        }

        @Override
        public String toString() {
            return "the host's dice";
        }
    }
}
