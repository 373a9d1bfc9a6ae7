package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Mixture;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.dice.Die;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Dice whose number, sides or modifiers wait for a name or for other dice. */
final class Computed extends Node {
    /**
     * A term as it was typed.
     *
     * @param sides null for Fudge dice
     */
    record Recipe(Node count, @Nullable Node sides, Modifiers modifiers, int at, int sidesAt) {
        /** A {@link Term} if nothing is left to find out. */
        Node make(Limits limits) {
            if (!count.is(OPEN) && count.min < 0) {
                throw limits.refuse(NotationReason.NEGATIVE_COUNT, at);
            }
            if (count.is(OPEN) || (sides != null && sides.is(OPEN)) || modifiers.isOpen()) {
                checkWhatIsKnown(limits);
                return new Computed(this, OPEN, 0, 0, false);
            }
            limits.addDice(count.max, at);
            if (!count.is(ROLLED) && (sides == null || !sides.is(ROLLED))) {
                return checked(count.min, sides == null ? Die.FUDGE : limits.die(sides.min, sidesAt), limits);
            }
            long min = Long.MAX_VALUE;
            long max = Long.MIN_VALUE;
            boolean settled = true;
            for (Die die : landmarks(limits)) {
                Term fewest = checked(count.min, die, limits);
                Term most = checked(count.max, die, limits);
                min = Math.min(min, Math.min(fewest.min, most.min));
                max = Math.max(max, Math.max(fewest.max, most.max));
                settled &= most.isSettled();
            }
            return new Computed(this, 0, min, max, settled);
        }

        /** No name can mend these, and the term's standard spelling would be refused for them. */
        private void checkWhatIsKnown(Limits limits) {
            if (!count.is(OPEN)) {
                limits.requireRoom(count.max, at);
            }
            if (sides instanceof Constant) {
                limits.die(sides.min, sidesAt);
            }
        }

        private Term checked(long dice, Die die, Limits limits) {
            modifiers.check((int) dice, die, limits);
            return limits.fitting(Term.of((int) dice, die, modifiers), at);
        }

        /** The kinds of die at which the total can be least or greatest. A clamp decides whether a die explodes. */
        private List<Die> landmarks(Limits limits) {
            if (sides == null) {
                return Arrays.asList(Die.FUDGE);
            }
            List<Die> dice = new ArrayList<>();
            dice.add(limits.die(sides.min, sidesAt));
            dice.add(limits.die(sides.max, sidesAt));
            for (Node clamp : Arrays.asList(modifiers.floor(), modifiers.ceiling())) {
                if (clamp != null && modifiers.explosion() != Modifiers.Explosion.NONE) {
                    Range.landmarks(sides, (int) clamp.min).forEach(each -> dice.add(Die.of((int) each.top())));
                }
            }
            return dice;
        }
    }

    private final Recipe recipe;
    private final boolean settled;

    private Computed(Recipe recipe, int traits, long min, long max, boolean settled) {
        super(traits | ROLLED, min, max);
        this.recipe = recipe;
        this.settled = settled;
    }

    /** Whether a term counts several dice against a written number that every face meets, or none. */
    static boolean isFutile(Node dice, Modifiers modifiers) {
        Target target = modifiers.count();
        return target != null
                && target.written()
                && (dice instanceof Term term ? term.isSettled() : ((Computed) dice).settled);
    }

    private Term term(int count, int sides) {
        return Term.of(count, recipe.sides == null ? Die.FUDGE : Die.of(sides), recipe.modifiers);
    }

    @Override
    int roll(Tray tray) {
        Term term = term(recipe.count.roll(tray), recipe.sides == null ? 0 : recipe.sides.roll(tray));
        return tray instanceof Reading reading ? reading.read(this, term) : term.roll(tray);
    }

    @Override
    Polynomial odds(Meter meter) {
        Polynomial counts = recipe.count.odds(meter);
        Polynomial sides = recipe.sides == null ? Polynomial.ONE : recipe.sides.odds(meter);
        return Mixture.over(
                sides, side -> Mixture.over(counts, count -> term(count, side).odds(meter), meter), meter);
    }

    @Override
    Node rebuilt(Binding binding) {
        Recipe bound = new Recipe(
                Constant.folding(recipe.count.bound(binding)),
                recipe.sides == null ? null : Constant.folding(recipe.sides.bound(binding)),
                recipe.modifiers.bound(binding),
                recipe.at,
                recipe.sidesAt);
        Node dice = bound.make(binding);
        if (isFutile(dice, bound.modifiers)) {
            throw Counts.futile(dice, binding.position(recipe.at));
        }
        return dice;
    }

    @Override
    void write(Writer text) {
        text.addNumber(recipe.count).add("d");
        if (recipe.sides == null) {
            text.add("F");
        } else if (recipe.sides instanceof Name && recipe.modifiers.isEmpty()) {
            text.add(recipe.sides);
        } else {
            text.addNumber(recipe.sides);
        }
        recipe.modifiers.write(text, true);
    }
}
