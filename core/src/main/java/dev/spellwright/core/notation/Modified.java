package dev.spellwright.core.notation;

import static dev.spellwright.core.notation.DiceExpression.MAX_EXPLOSIONS;

import dev.spellwright.core.dice.Die;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Dice with modifiers. A roll only keeps the faces: {@link Fallen} says what became of each, on request. */
class Modified extends Term {
    private final Modifiers modifiers;

    Modified(int count, Die die, Modifiers modifiers, long min, long max) {
        super(count, die, min, max);
        this.modifiers = modifiers;
    }

    /** The total is least or greatest when every throw is lowest, when every one is highest, or in one case between. */
    static Modified of(int count, Die die, Modifiers modifiers) {
        Keep keep = modifiers.keep();
        int throwsOfOne = modifiers.explodes(die) ? MAX_EXPLOSIONS + 1 : 1;
        boolean grows = throwsOfOne > 1 && modifiers.explosion() == Modifiers.Explosion.MORE;
        long low = Target.score(modifiers.count(), modifiers.clamp(die.lowest()));
        long high = Target.score(modifiers.count(), modifiers.clamp(die.highest()) * (grows ? 1 : throwsOfOne));
        int largest = grows ? count * throwsOfOne : count;
        long allLow = low * Keep.kept(keep, count);
        long allHigh = high * Keep.kept(keep, largest);
        // Just enough dice explode that only top faces are dropped.
        long between = grows && keep != null && !keep.keeps() && !keep.highest() ? low * count : allLow;
        long min = Math.min(between, Math.min(allLow, allHigh));
        long max = Math.max(between, Math.max(allLow, allHigh));
        if (modifiers.isPlainThrow() && modifiers.count() == null) {
            if (keep == null) {
                return new Exploding(count, die, modifiers, min, max);
            }
            int kept = keep.of(count);
            if (throwsOfOne == 1 && count > 0 && (kept == 1 || kept == count - 1)) {
                return new KeepingByOne(count, die, modifiers, min, max, kept == 1, keep.highest());
            }
        }
        return new Modified(count, die, modifiers, min, max);
    }

    @Override
    final Modifiers modifiers() {
        return modifiers;
    }

    @Override
    final boolean isSettled() {
        Target target = modifiers.count();
        if (target == null) {
            return false;
        }
        boolean explodes = modifiers.explodes(die);
        boolean compounds = explodes && modifiers.explosion() == Modifiers.Explosion.COMPOUND;
        int pool = explodes && !compounds ? count * (MAX_EXPLOSIONS + 1) : count;
        int highest = modifiers.clamp(die.highest()) * (compounds ? MAX_EXPLOSIONS + 1 : 1);
        Keep keep = modifiers.keep();
        return Keep.kept(keep, pool) > 1 && target.isMetBy(modifiers.clamp(die.lowest())) == target.isMetBy(highest);
    }

    @Override
    int roll(Tray tray) {
        if (tray instanceof Reading reading) {
            return reading.read(this, this);
        }
        Keep keep = modifiers.keep();
        if (keep == null) {
            return rollEach(tray, null);
        }
        if (modifiers.isPlainThrow() && modifiers.explosion() == Modifiers.Explosion.NONE) {
            return tray.rollAndKeep(count, die, keep, modifiers.count());
        }
        Pile pile = new Pile();
        rollEach(tray, pile);
        return keep.total(pile.values, 0, pile.size, modifiers.count());
    }

    /** The values of the dice that a keep chooses from. */
    private static final class Pile {
        private int[] values = new int[8];
        private int size;

        void add(int value) {
            if (size == values.length) {
                values = Arrays.copyOf(values, 2 * size);
            }
            values[size++] = value;
        }
    }

    /** Gives the total as if all were kept. */
    private int rollEach(Tray tray, @Nullable Pile pile) {
        Target target = modifiers.count();
        boolean plain = modifiers.isPlainThrow();
        boolean compounds = modifiers.explosion() == Modifiers.Explosion.COMPOUND;
        int mostExplosions = modifiers.explosion() == Modifiers.Explosion.NONE ? 0 : MAX_EXPLOSIONS;
        int top = die.highest();
        int total = 0;
        int finished = 0;
        int explosions = 0;
        int value = 0;
        while (finished != count) {
            int face = plain ? tray.roll(count, die, finished) : rerolledAndClamped(tray, finished);
            boolean again = explosions < mostExplosions && face == top;
            value += face;
            if (!(compounds && again)) {
                total += Target.score(target, value);
                if (pile != null) {
                    pile.add(value);
                }
                value = 0;
            }
            explosions = again ? explosions + 1 : 0;
            finished += again ? 0 : 1;
        }
        return total;
    }

    private int rerolledAndClamped(Tray tray, int finished) {
        Target reroll = modifiers.reroll();
        int face = tray.roll(count, die, finished);
        return modifiers.clamp(reroll != null && reroll.isMetBy(face) ? tray.roll(count, die, finished) : face);
    }
}
