package dev.spellwright.fudge.houserules;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.fudge.SpellType;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * Which types oppose each other (F18). A type may be in several pairs, or in none.
 *
 * @param opposites up to 1,000 pairs
 */
public record AffinityTable(Seq<Pair> opposites) {
    /** Spellwright's own five pairs. The author names this table, but the text does not contain it. */
    public static final AffinityTable STANDARD = of(
            new Pair(SpellType.FIRE, SpellType.WATER),
            new Pair(SpellType.AIR, SpellType.EARTH),
            new Pair(SpellType.LIGHT, SpellType.DARKNESS),
            new Pair(SpellType.LIFE, SpellType.DEATH),
            new Pair(SpellType.ORDER, SpellType.CHAOS));

    /**
     * Two types that oppose each other, both ways.
     *
     * @param one a type
     * @param other its opposite
     */
    public record Pair(SpellType one, SpellType other) {
        /** Rejects a type that opposes itself. */
        public Pair {
            if (requireNonNull(one, "one").equals(requireNonNull(other, "other"))) {
                throw new InvalidValueException("other", "must not be " + one + " again");
            }
        }
    }

    /** Checks the size. */
    public AffinityTable {
        opposites = Rows.of("opposites", opposites);
    }

    /** A table of these pairs alone. */
    public static AffinityTable of(Pair... opposites) {
        return new AffinityTable(List.of(opposites));
    }

    /** This table with one more pair. */
    public AffinityTable plus(SpellType one, SpellType other) {
        return new AffinityTable(opposites.append(new Pair(one, other)));
    }

    /** Whether two types are opposed. */
    public boolean opposes(SpellType one, SpellType other) {
        for (Pair pair : opposites) {
            if ((pair.one.equals(one) && pair.other.equals(other))
                    || (pair.one.equals(other) && pair.other.equals(one))) {
                return true;
            }
        }
        return false;
    }
}
