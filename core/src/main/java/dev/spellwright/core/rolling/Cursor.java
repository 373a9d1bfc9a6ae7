package dev.spellwright.core.rolling;

import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.generator.SplitMix;
import dev.spellwright.core.rules.Require;
import org.jspecify.annotations.Nullable;

/** A short-lived position in some {@link Dice}: the one place where faces are drawn. */
public class Cursor {
    /** What {@link #roll} gives when a script has no fitting face. No die shows it. */
    public static final int NO_FACE = Integer.MIN_VALUE;

    private static final long LOW_BITS = 0xffffffffL;

    private long state;
    /** Null on seeded dice, which need only the state. */
    private @Nullable Dice unseeded;

    public Cursor(Dice dice) {
        if (dice instanceof Dice.Seeded seeded) {
            state = seeded.state();
        } else {
            unseeded = dice;
        }
    }

    /** The next face, or {@link #NO_FACE}. */
    public final int roll(Die die) {
        return unseeded == null ? draw(die.sides()) + die.lowest() : rollUnseeded(unseeded, die);
    }

    private int draw(int sides) {
        while (true) {
            state += SplitMix.GAMMA;
            long product = (SplitMix.mix(state) >>> 32) * sides;
            long low = product & LOW_BITS;
            // The remainder is below the sides, so the division is nearly always skipped.
            if (low >= sides || low >= (1L << 32) % sides) {
                return (int) (product >>> 32);
            }
        }
    }

    private int rollUnseeded(Dice dice, Die die) {
        if (dice instanceof Dice.Hosted hosted) {
            int drawn = hosted.generator().applyAsInt(die.sides());
            return Require.range("the generator's answer", drawn, 0, die.sides() - 1) + die.lowest();
        }
        Dice.Scripted script = (Dice.Scripted) dice;
        if (script.faces().isEmpty() || !die.has(script.faces().head())) {
            return NO_FACE;
        }
        unseeded = new Dice.Scripted(script.faces().tail());
        return script.faces().head();
    }

    /** Why {@link #roll} gave no face, after {@code rolled} of {@code count} dice. */
    public final Refusal refusal(Die die, int count, int rolled, String why) {
        if (unseeded instanceof Dice.Scripted script && !script.faces().isEmpty()) {
            return CoreReason.NO_SUCH_FACE.refuse(die, why, script.faces().head(), die.lowest(), die.highest());
        }
        return CoreReason.OUT_OF_FACES.refuse(count + die.toString(), why, count - rolled, die);
    }

    /** The dice from here on. */
    public final Dice dice() {
        return unseeded == null ? new Dice.Seeded(state) : unseeded;
    }
}
