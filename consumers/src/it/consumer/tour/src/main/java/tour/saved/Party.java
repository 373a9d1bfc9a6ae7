package tour.saved;

import dev.spellwright.core.Side;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A host's state, with each thing that reflection must find: generic types, a sealed type, an enum and defaults. */
public record Party(Seq<Hero> heroes, Option<Boon> boon, Side side) {
    public enum Stance {
        ON_GUARD,
        FLEEING
    }

    public record Hero(String name, int hitPoints, Stance stance) {
        public static Hero of(String name) {
            return new Hero(name, 10, Stance.ON_GUARD);
        }
    }

    public sealed interface Boon {}

    public record Blessing(int rounds) implements Boon {}

    public record Luck() implements Boon {}
}
