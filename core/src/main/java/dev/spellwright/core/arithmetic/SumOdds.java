package dev.spellwright.core.arithmetic;

import java.util.ArrayList;
import java.util.List;

/** The odds of a sum of independent parts, whose running totals must all fit an int. */
public final class SumOdds {
    private final Meter meter;
    /** Handfuls of dice, each counted from its least total and left until the end. */
    private final List<Power> powers = new ArrayList<>();
    /** The other parts, with the least total of each handful. */
    private Polynomial rest = Polynomial.ONE;

    public SumOdds(Meter meter) {
        this.meter = meter;
    }

    /** The odds of any number of like dice. */
    public static Polynomial of(int count, Polynomial die, Polynomial pattern, Meter meter) {
        SumOdds sum = new SumOdds(meter);
        sum.add(count, die, pattern);
        return sum.total();
    }

    public void add(Polynomial part) {
        rest = sum(rest, part);
    }

    /** Adds like dice, given the odds of one and the {@link Power pattern} in them. */
    public void add(int count, Polynomial die, Polynomial pattern) {
        if (count == 1) {
            add(die);
            return;
        }
        add(Polynomial.certain(count * die.min()));
        if (count == 0 || die.size() == 1) {
            return;
        }
        Power power = Power.of(count, die, pattern, meter);
        int latest = powers.size() - 1;
        if (latest >= 0 && powers.get(latest).isWorthJoining(power)) {
            powers.set(latest, powers.get(latest).join(power, meter));
        } else {
            powers.add(power);
        }
    }

    public Polynomial total() {
        Polynomial total = rest;
        for (Power power : powers) {
            total = sum(total, power.solve(meter));
        }
        return total;
    }

    private Polynomial sum(Polynomial a, Polynomial b) {
        // One value is certain, whatever its weight.
        if (a.size() == 1 || b.size() == 1) {
            return a.size() == 1 ? b.shifted(a.min(), meter) : a.shifted(b.min(), meter);
        }
        long byStepsOfA = (long) a.stepCount() * b.size();
        long byStepsOfB = (long) b.stepCount() * a.size();
        // Steps are gone over twice, and then every value once.
        if (2 * Math.min(byStepsOfA, byStepsOfB) + a.span() + b.span() >= (long) a.size() * b.size()) {
            return a.times(b, meter);
        }
        return byStepsOfA < byStepsOfB ? bySteps(a, b) : bySteps(b, a);
    }

    /** A sliding window, which is what adding one fair die comes to. */
    private Polynomial bySteps(Polynomial flat, Polynomial other) {
        return flat.fromZero(meter)
                .steps(meter)
                .times(other.fromZero(meter), meter)
                .runningSums(meter)
                .shifted(flat.min() + other.min(), meter);
    }
}
