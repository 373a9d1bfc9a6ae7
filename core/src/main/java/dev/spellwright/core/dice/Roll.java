package dev.spellwright.core.dice;

import dev.spellwright.core.Described;
import dev.spellwright.core.rules.Require;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** One pool as it fell during an action. */
public final class Roll implements Described {
    private final String who;
    private final String why;
    private final Die die;
    private final int[] faces;
    private final int total;

    private Roll(String who, String why, Die die, int[] faces, int total) {
        this.who = who;
        this.why = why;
        this.die = die;
        this.faces = faces;
        this.total = total;
    }

    /** A roll read back from a record of it. */
    public static Roll of(String who, String why, Die die, int[] faces, int total) {
        int[] copy = faces.clone();
        for (int face : copy) {
            Require.range("faces", face, die.lowest(), die.highest());
        }
        return new Roll(who, why, die, copy, total);
    }

    /** A pool as it falls, given the face of each die by its number from 0. */
    public static Roll of(String who, String why, Pool pool, IntUnaryOperator faceOf) {
        int[] faces = new int[pool.count()];
        int total = 0;
        for (int i = 0; i < faces.length; i++) {
            faces[i] = Require.range(
                    "faces",
                    faceOf.applyAsInt(i),
                    pool.die().lowest(),
                    pool.die().highest());
            total += pool.score(faces[i]);
        }
        return new Roll(who, why, pool.die(), faces, total);
    }

    /** The name of the roller. */
    public String who() {
        return who;
    }

    /** What the roll was for, such as "release". */
    public String why() {
        return why;
    }

    /** The kind of die. */
    public Die die() {
        return die;
    }

    /** The faces, in the order rolled. */
    public Seq<Integer> faces() {
        return List.ofAll(faces);
    }

    /** The total that the rule saw, which is not the faces' sum if the pool scores them. */
    public int total() {
        return total;
    }

    @Override
    public String describe() {
        return who + " rolls " + faces.length + die + " for " + why + ": " + Arrays.toString(faces) + " = " + total;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Roll that
                && who.equals(that.who)
                && why.equals(that.why)
                && die.equals(that.die)
                && Arrays.equals(faces, that.faces)
                && total == that.total;
    }

    @Override
    public int hashCode() {
        return Objects.hash(who, why, die, Arrays.hashCode(faces), total);
    }

    @Override
    public String toString() {
        return summary();
    }
}
