package dev.spellwright.duel;

import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.odds.IntDistribution;
import io.vavr.collection.SortedMap;

/**
 * What one spell does on average, in hit points. Only the computer's guesses use it.
 *
 * @param harm the mean damage to a rival
 * @param spread its variance
 * @param help the mean healing and warding of the caster's side, less any damage to the caster
 * @param perX what each point of X adds to the harm
 */
record Worth(double harm, double spread, double help, double perX) {
    static final Worth NONE = new Worth(0, 0, 0, 0);

    /** The share of its later turns that a lasting effect is counted for, since casting it again does not stack. */
    private static final double SHARE_OF_LASTING = 0.4;

    private static final int MOST_TURNS = 6;
    private static final int USUAL_MARGIN = 2;
    private static final int USUAL_X = 4;

    static Worth of(DuelSpell spell, SortedMap<String, Integer> own) {
        SortedMap<String, Integer> numbers = own.put(EffectRule.MARGIN, USUAL_MARGIN);
        Worth usual = at(spell, numbers.put("x", USUAL_X));
        double perX = spell.names("x") ? (at(spell, numbers.put("x", 2 * USUAL_X)).harm - usual.harm) / USUAL_X : 0;
        return new Worth(Math.max(0, usual.harm - perX * USUAL_X), usual.spread, usual.help, perX);
    }

    private static Worth at(DuelSpell spell, SortedMap<String, Integer> numbers) {
        double harm = 0;
        double spread = 0;
        double help = 0;
        for (SpellEffect effect : spell.effects()) {
            double times = effect.turns() > 0 && effect.kind().recurs()
                    ? 1 + SHARE_OF_LASTING * (Math.min(effect.turns(), MOST_TURNS) - 1)
                    : 1;
            for (IntDistribution odds :
                    effect.amount().bind(numbers.toJavaMap()).flatMap(DiceExpression::odds)) {
                double mean = times * Math.max(0, odds.mean().toDouble());
                if (effect.kind() == SpellEffect.Kind.DAMAGE && spell.fallsOnCaster(effect)) {
                    help -= mean;
                } else if (effect.kind() == SpellEffect.Kind.DAMAGE) {
                    harm += mean;
                    spread += times * odds.variance().toDouble();
                } else if (effect.kind() == SpellEffect.Kind.HEAL || effect.kind() == SpellEffect.Kind.WARD) {
                    help += mean;
                }
            }
        }
        return new Worth(harm, spread, help, 0);
    }
}
