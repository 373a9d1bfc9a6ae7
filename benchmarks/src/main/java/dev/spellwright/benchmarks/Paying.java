package dev.spellwright.benchmarks;

import dev.spellwright.planeswalker.mana.Mana;
import dev.spellwright.planeswalker.mana.ManaCost;
import dev.spellwright.planeswalker.mana.Payer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The payer on hard costs. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class Paying {
    private static final String FORTY_HYBRIDS = "{W/U}{U/B}{2/R}{G/W/P}{B/R}{R/G}{2/W}{U/P}{C/G}{W/B}".repeat(4);

    @Param("payable")
    String input;

    private ManaCost cost;
    private Payer payer;

    @Setup
    public void set() {
        boolean million = input.equals("million");
        cost = ManaCost.parse(million ? "{1000000}" : FORTY_HYBRIDS).get();
        int pile = million ? 200_000 : input.equals("payable") ? 7 : 4;
        payer = Payer.of(new Mana(pile, pile, pile, pile, pile, 2));
        if (payer.pay(cost).isLeft() != input.equals("unpayable")) {
            throw new IllegalStateException("Not as named: " + input);
        }
    }

    @Benchmark
    public Object pay() {
        return payer.pay(cost);
    }
}
