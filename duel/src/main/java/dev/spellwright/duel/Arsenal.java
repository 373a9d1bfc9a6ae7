package dev.spellwright.duel;

import dev.spellwright.core.Preview;
import dev.spellwright.core.Resource;
import io.vavr.collection.Seq;

/** The most damage to be expected from so many turns and so much mana or power, where each cast takes whole turns. */
final class Arsenal {
    /** Larger pools are counted in larger units. */
    private static final int MOST_UNITS = 128;

    /** One cast: its mean damage and variance, misses included. */
    record Shot(double mean, double variance, int cost, int turns) {
        static Shot of(Worth worth, Preview preview, Resource resource, int turns) {
            double chance = preview.chance().toDouble();
            double variance = chance * worth.spread() + chance * (1 - chance) * worth.harm() * worth.harm();
            return new Shot(chance * worth.harm(), variance, preview.cost().total(resource), turns);
        }
    }

    private final int unit;

    // By turns and then units.
    private final double[][] mean;
    private final double[][] variance;

    Arsenal(int most, Seq<Shot> shots) {
        unit = most / MOST_UNITS + 1;
        mean = new double[Prospect.TURNS + 1][most / unit + 1];
        variance = new double[Prospect.TURNS + 1][most / unit + 1];
        for (int turns = 1; turns <= Prospect.TURNS; turns++) {
            mean[turns] = mean[turns - 1].clone();
            variance[turns] = variance[turns - 1].clone();
            for (Shot shot : shots.filter(each -> each.mean > 0)) {
                int cost = (shot.cost + unit / 2) / unit;
                for (int units = cost; units < mean[turns].length && shot.turns <= turns; units++) {
                    double total = shot.mean + mean[turns - shot.turns][units - cost];
                    if (total > mean[turns][units]) {
                        mean[turns][units] = total;
                        variance[turns][units] = shot.variance + variance[turns - shot.turns][units - cost];
                    }
                }
            }
        }
    }

    Prospect prospect(int resource) {
        Prospect prospect = new Prospect();
        for (int turn = 0; turn < Prospect.TURNS; turn++) {
            prospect.mean[turn] = mean[turn + 1][resource / unit];
            prospect.variance[turn] = variance[turn + 1][resource / unit];
        }
        prospect.perResource = prospect.mean[Prospect.TURNS - 1] / Math.max(1, resource);
        return prospect;
    }

    /** The prospect if one cast, which needs fewer turns than usual, comes first wherever that is better. */
    Prospect prospect(int resource, Shot begun, double turnsNeeded) {
        Prospect prospect = prospect(resource);
        int left = (resource - begun.cost) / unit;
        int whole = (int) turnsNeeded;
        double late = turnsNeeded - whole;
        for (int turns = whole; turns <= Prospect.TURNS && resource >= begun.cost; turns++) {
            // Between the two whole numbers of turns that it may take.
            double early = begun.mean + mean[turns - whole][left];
            double later = turns > whole ? begun.mean + mean[turns - whole - 1][left] : 0;
            double total = (1 - late) * early + late * later;
            if (total > prospect.mean[turns - 1]) {
                prospect.mean[turns - 1] = total;
                prospect.variance[turns - 1] = begun.variance + variance[turns - whole][left];
            }
        }
        return prospect;
    }
}
