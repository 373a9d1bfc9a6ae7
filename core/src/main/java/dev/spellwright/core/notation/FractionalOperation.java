package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Ratio;
import dev.spellwright.core.arithmetic.RatioOdds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A division, or another operation on the result of one. */
final class FractionalOperation extends Fractional {
    private final Operator operator;
    private final Node left;
    private final Node right;
    private final int at;

    private FractionalOperation(Operator operator, Node left, Node right, int at, Range range) {
        super(left.traits | right.traits, range);
        this.operator = operator;
        this.left = left;
        this.right = right;
        this.at = at;
    }

    static Node of(Operator operator, Node left, Node right, int at, Limits limits) {
        if (right.is(OPEN)) {
            return new FractionalOperation(operator, left, right, at, Range.UNKNOWN);
        }
        boolean divides = operator == Operator.OVER;
        Range b = right.range();
        List<Ratio> rights = divides ? Range.landmarks(right, 0) : Arrays.asList(b.least(), b.most());
        for (Ratio divisor : rights) {
            if (divides && divisor.top() == 0) {
                throw limits.refuse(NotationReason.DIVISION_BY_ZERO, at);
            }
        }
        if (left.is(OPEN)) {
            return new FractionalOperation(operator, left, right, at, Range.UNKNOWN);
        }
        Range a = left.range();
        long factor = divides ? b.top() : b.bottom();
        if (factor > Integer.MAX_VALUE / a.bottom()) {
            throw limits.refuse(NotationReason.TOO_FINE, at);
        }
        List<Ratio> corners = new ArrayList<>();
        try {
            for (Ratio each : rights) {
                corners.add(operator.apply(a.least(), each));
                corners.add(operator.apply(a.most(), each));
            }
        } catch (ArithmeticException overflow) {
            throw limits.refuse(NotationReason.TOO_LARGE, at);
        }
        return new FractionalOperation(operator, left, right, at, Range.of(corners, a.bottom() * factor));
    }

    @Override
    Ratio rollRatio(Tray tray) {
        return operator.apply(left.rollRatio(tray), right.rollRatio(tray));
    }

    @Override
    RatioOdds ratioOdds(Meter meter) {
        return left.ratioOdds(meter).combine(right.ratioOdds(meter), operator::apply, meter);
    }

    @Override
    Node rebuilt(Binding binding) {
        return operator.join(left.bound(binding), right.bound(binding), at, binding);
    }

    @Override
    void write(Writer text) {
        operator.write(left, right, text);
    }
}
