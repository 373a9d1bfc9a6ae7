package dev.spellwright.benchmarks;

import dev.spellwright.core.odds.Fraction;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The two measured duels, solved by code that knows nothing else. */
final class ByHand {
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and this side should be as quick as plain Java is.
    private record Spell(int cost, double chance, boolean heals, int least, double[] odds) {
        static Spell of(int level, boolean heals, int dice, int sides, int plus) {
            int[] ways = ways(dice, sides);
            double all = Math.pow(sides, dice);
            return new Spell(
                    2 * level,
                    (16 - level) / 20.0,
                    heals,
                    dice + plus,
                    Arrays.stream(ways).mapToDouble(each -> each / all).toArray());
        }
    }

    private static final int FULL = 30;
    private static final Spell[] SPELLS = {
        Spell.of(1, false, 1, 6, 0),
        Spell.of(2, false, 2, 6, 1),
        Spell.of(3, false, 3, 8, 0),
        Spell.of(1, true, 1, 8, 0)
    };

    private final Map<Long, Double> scores = new HashMap<>();

    /** The chance that the first to act wins. A position is the mover's hit points and then the rival's. */
    static Fraction sluggingMatch() {
        BigInteger[] hits = Arrays.stream(ways(2, 6))
                .mapToObj(ways -> BigInteger.valueOf(14L * ways))
                .toArray(BigInteger[]::new);
        BigInteger miss = BigInteger.valueOf(6 * 36);
        BigInteger all = BigInteger.valueOf(20 * 36);
        BigInteger won = BigInteger.ZERO;
        Map<Integer, BigInteger> live = Map.of(60 << 8 | 60, BigInteger.ONE);
        for (int turn = 0; turn < 2 * MeasuredDuels.ROUNDS; turn++) {
            Map<Integer, BigInteger> next = new HashMap<>();
            won = won.multiply(all);
            for (var position : live.entrySet()) {
                int own = position.getKey() >> 8;
                int rival = position.getKey() & 0xff;
                next.merge(rival << 8 | own, position.getValue().multiply(miss), BigInteger::add);
                for (int i = 0; i < hits.length; i++) {
                    BigInteger weight = position.getValue().multiply(hits[i]);
                    if (rival > i + 3) {
                        next.merge((rival - i - 3) << 8 | own, weight, BigInteger::add);
                    } else if (turn % 2 == 0) {
                        won = won.add(weight);
                    }
                }
            }
            live = next;
        }
        return Fraction.of(won, all.pow(2 * MeasuredDuels.ROUNDS));
    }

    double reference() {
        return score(0, FULL, 24, FULL, 24);
    }

    /** The mover's score. */
    private double score(int turn, int own, int mana, int rival, int theirs) {
        if (own <= 0) {
            return 0;
        }
        if (turn == 2 * MeasuredDuels.ROUNDS) {
            return 0.5;
        }
        long key = (((turn * 32L + own) * 32 + mana) * 32 + rival) * 32 + theirs;
        Double known = scores.get(key);
        if (known != null) {
            return known;
        }
        double best = 1 - score(turn + 1, rival, theirs, own, mana);
        for (Spell spell : SPELLS) {
            int left = mana - spell.cost;
            if (left >= 0) {
                double reply = (1 - spell.chance) * score(turn + 1, rival, theirs, own, left);
                for (int i = 0; i < spell.odds.length; i++) {
                    int amount = spell.least + i;
                    reply += spell.chance
                            * spell.odds[i]
                            * (spell.heals
                                    ? score(turn + 1, rival, theirs, Math.min(FULL, own + amount), left)
                                    : score(turn + 1, rival - amount, theirs, own, left));
                }
                best = Math.max(best, 1 - reply);
            }
        }
        scores.put(key, best);
        return best;
    }

    /** From the least total up. */
    private static int[] ways(int dice, int sides) {
        int[] ways = {1};
        for (int die = 0; die < dice; die++) {
            int[] next = new int[ways.length + sides - 1];
            for (int total = 0; total < ways.length; total++) {
                for (int face = 0; face < sides; face++) {
                    next[total + face] += ways[total];
                }
            }
            ways = next;
        }
        return ways;
    }
}
