package dev.spellwright.core.notation;

import static dev.spellwright.core.notation.DiceExpression.MAX_EXPLOSIONS;

import dev.spellwright.core.arithmetic.DieOdds;
import dev.spellwright.core.arithmetic.GrowingOdds;
import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.arithmetic.RankOdds;
import dev.spellwright.core.arithmetic.SumOdds;
import dev.spellwright.core.dice.Die;

/** The exact odds of a term of dice. */
final class TermOdds {
    private TermOdds() {}

    static Polynomial of(Term term, Meter meter) {
        SumOdds sum = new SumOdds(meter);
        addTo(sum, term, false, meter);
        return sum.total();
    }

    static void addTo(SumOdds sum, Term term, boolean negated, Meter meter) {
        if (term.count == 0) {
            return;
        }
        Modifiers modifiers = term.modifiers();
        Target target = modifiers.count();
        Keep keep = modifiers.keep();
        boolean explodes = modifiers.explodes(term.die);
        boolean grows = explodes && modifiers.explosion() == Modifiers.Explosion.MORE;
        Polynomial thrown = ofAThrow(term.die, modifiers, meter);
        Polynomial one = explodes && !grows ? DieOdds.exploding(thrown, face -> face, MAX_EXPLOSIONS, meter) : thrown;

        if (keep != null && (grows || keep.of(term.count) != term.count)) {
            var rule = new GrowingOdds.Rule(keep::of, keep.highest(), value -> Target.score(target, value));
            Polynomial kept = grows
                    ? GrowingOdds.keeping(term.count, one, MAX_EXPLOSIONS, rule, meter)
                    : RankOdds.keeping(term.count, one, keep.of(term.count), rule.highest(), rule.score(), meter);
            sum.add(negated ? kept.negated(meter) : kept);
            return;
        }
        if (grows) {
            one = DieOdds.exploding(thrown, face -> Target.score(target, face), MAX_EXPLOSIONS, meter);
        } else if (target != null) {
            one = one.map(value -> Target.score(target, value), meter);
        }
        Polynomial pattern = grows || (explodes && target == null)
                ? DieOdds.patternOfExploding(thrown, Target.score(target, term.die.highest()), meter)
                : Polynomial.ONE;
        sum.add(term.count, negated ? one.negated(meter) : one, negated ? pattern.negated(meter) : pattern);
    }

    private static Polynomial ofAThrow(Die die, Modifiers modifiers, Meter meter) {
        var faces = new DieOdds.Faces(die.lowest(), die.sides());
        Target reroll = modifiers.reroll();
        Polynomial shown = reroll == null || reroll.from() > die.highest() || reroll.to() < die.lowest()
                ? DieOdds.plain(faces, meter)
                : DieOdds.rerolling(
                        faces, Math.max(reroll.from(), die.lowest()), Math.min(reroll.to(), die.highest()), meter);
        return modifiers.floor() == null && modifiers.ceiling() == null ? shown : shown.map(modifiers::clamp, meter);
    }
}
