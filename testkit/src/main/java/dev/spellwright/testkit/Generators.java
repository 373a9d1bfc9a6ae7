package dev.spellwright.testkit;

import dev.spellwright.core.Named;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Pieces for writing a {@link GameGenerator}. */
public final class Generators {
    private static final int ONE_IN = 20;

    private Generators() {}

    /** The host's own data, with the characters that saves and printing get wrong. */
    public static Arbitrary<SortedMap<String, String>> data() {
        Arbitrary<String> text = Arbitraries.of("id", "Damage", "2d6", "", "null", "Zoë \"Z\"\n", "=1+1", "火🔥");
        return Arbitraries.maps(text, text).ofMaxSize(2).map(TreeMap::ofAll);
    }

    /** One of some values, each as likely. */
    public static <T> T pick(Random random, Iterable<? extends T> values) {
        Vector<T> all = Vector.ofAll(values);
        return all.get(random.nextInt(all.size()));
    }

    /** Usually the name of one of some things, and now and then a name that none of them has. */
    public static String nameFrom(Random random, Iterable<? extends Named> things) {
        Vector<Named> all = Vector.ofAll(things);
        return all.isEmpty() || random.nextInt(ONE_IN) == 0
                ? "No Such Name"
                : pick(random, all).name();
    }
}
