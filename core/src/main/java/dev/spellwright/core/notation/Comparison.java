package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Pairs;
import dev.spellwright.core.arithmetic.Polynomial;

/** A check of one total against another, which gives 1 if it passes and 0 if not. */
final class Comparison extends Operation {
    Comparison(Operator operator, Node left, Node right, int at) {
        super(
                operator,
                left,
                right,
                at,
                Math.min(check(operator, left.min, right.max), check(operator, left.max, right.min)),
                Math.max(check(operator, left.min, right.max), check(operator, left.max, right.min)));
    }

    private static int check(Operator operator, long total, long target) {
        return (operator == Operator.AT_LEAST ? total >= target : total <= target) ? 1 : 0;
    }

    @Override
    int roll(Tray tray) {
        int total = left.roll(tray);
        int target = right.roll(tray);
        int result = check(operator, total, target);
        if (tray instanceof Reading reading) {
            reading.note(this, " (" + total + " against " + target + (result == 1 ? ", passed)" : ", failed)"));
        }
        return result;
    }

    @Override
    Polynomial odds(Meter meter) {
        Polynomial total = left.odds(meter);
        Polynomial target = right.odds(meter);
        return operator == Operator.AT_LEAST
                ? Pairs.atLeast(total, target, meter)
                : Pairs.atLeast(target, total, meter);
    }
}
