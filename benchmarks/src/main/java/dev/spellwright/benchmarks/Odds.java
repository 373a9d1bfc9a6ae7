package dev.spellwright.benchmarks;

import dev.spellwright.core.notation.DiceExpression;
import java.math.BigInteger;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** Exact odds of dice notation, from the text each time. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class Odds {
    @Param("100d6")
    String input;

    @Benchmark
    public Object exact() {
        return DiceExpression.parse(input).get().odds().get();
    }

    /** The obvious way, for plain NdM. */
    @Benchmark
    public Object oneDieAtATime() {
        String[] numbers = input.split("d", -1);
        int sides = Integer.parseInt(numbers[1]);
        BigInteger[] ways = {BigInteger.ONE};
        for (int die = Integer.parseInt(numbers[0]); die > 0; die--) {
            BigInteger[] next = new BigInteger[ways.length + sides - 1];
            Arrays.fill(next, BigInteger.ZERO);
            for (int total = 0; total < ways.length; total++) {
                for (int face = 0; face < sides; face++) {
                    next[total + face] = next[total + face].add(ways[total]);
                }
            }
            ways = next;
        }
        return ways;
    }
}
