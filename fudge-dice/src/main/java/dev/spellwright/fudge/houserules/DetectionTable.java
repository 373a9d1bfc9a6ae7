package dev.spellwright.fudge.houserules;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Trait;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * How hard magic is to detect, by its power and its distance (F13).
 *
 * @param powers up to 1,000 rows in rising order, the first from power 1
 * @param distances up to 1,000 rows in rising order
 * @param bonusBeyond what is added past the last distance, from -1,000 to 1,000
 */
public record DetectionTable(Seq<PowerRow> powers, Seq<DistanceRow> distances, int bonusBeyond) {
    /** The greatest distance. */
    public static final int MAX_METRES = 1_000_000_000;

    /** Spellwright's own numbers. The author names this table, but the text does not contain it. */
    public static final DetectionTable STANDARD = of(
            List.of(
                    new PowerRow(1, Trait.GREAT, 5),
                    new PowerRow(3, Trait.GOOD, 20),
                    new PowerRow(6, Trait.FAIR, 100),
                    new PowerRow(11, Trait.MEDIOCRE, 500),
                    new PowerRow(21, Trait.POOR, 2_000),
                    new PowerRow(51, Trait.TERRIBLE, 10_000)),
            List.of(new DistanceRow(2, 0), new DistanceRow(20, 1), new DistanceRow(100, 2), new DistanceRow(1_000, 3)),
            4);

    /**
     * The magic from one power up to the next row's.
     *
     * @param fromPower the least power, from 1 to 1,000,000
     * @param difficulty the base difficulty
     * @param reach the furthest that it can be felt, from 0 to 1,000,000,000 metres
     */
    public record PowerRow(int fromPower, Trait difficulty, int reach) {
        /** Checks the ranges. */
        public PowerRow {
            Require.range("fromPower", fromPower, 1, FudgeSpell.MAX_POWER);
            requireNonNull(difficulty, "difficulty");
            Require.range("reach", reach, 0, MAX_METRES);
        }
    }

    /**
     * The distances past the row before, up to and including one.
     *
     * @param upToMetres the greatest distance, from 0 to 1,000,000,000
     * @param bonus what is added to the difficulty, from -1,000 to 1,000
     */
    public record DistanceRow(int upToMetres, int bonus) {
        /** Checks the ranges. */
        public DistanceRow {
            Require.range("upToMetres", upToMetres, 0, MAX_METRES);
            Require.range("bonus", bonus, -Trait.LIMIT, Trait.LIMIT);
        }
    }

    /** Checks that the rows are in order and cover every power. */
    public DetectionTable {
        powers = Rows.of("powers", powers);
        distances = Rows.of("distances", distances);
        if (powers.isEmpty() || powers.head().fromPower != 1) {
            throw new InvalidValueException("powers", "must begin with a row from power 1");
        }
        rising("powers", powers.map(PowerRow::fromPower));
        rising("distances", distances.map(DistanceRow::upToMetres));
        Require.range("bonusBeyond", bonusBeyond, -Trait.LIMIT, Trait.LIMIT);
    }

    private static void rising(String field, Seq<Integer> bounds) {
        if (!bounds.equals(bounds.distinct().sorted())) {
            throw new InvalidValueException(field, "must rise from row to row");
        }
    }

    /** A table of the host's own rows. */
    public static DetectionTable of(Iterable<PowerRow> powers, Iterable<DistanceRow> distances, int bonusBeyond) {
        return new DetectionTable(List.ofAll(powers), List.ofAll(distances), bonusBeyond);
    }

    /** The row for a power, from 1 to 1,000,000. */
    public PowerRow rowFor(int power) {
        Require.range("power", power, 1, FudgeSpell.MAX_POWER);
        return powers.findLast(row -> row.fromPower <= power).get();
    }

    /** What a distance adds to the difficulty. */
    public int bonusAt(int metres) {
        return distances
                .find(row -> metres <= row.upToMetres)
                .map(DistanceRow::bonus)
                .getOrElse(bonusBeyond);
    }
}
