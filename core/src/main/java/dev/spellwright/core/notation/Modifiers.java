package dev.spellwright.core.notation;

import dev.spellwright.core.dice.Die;
import org.jspecify.annotations.Nullable;

/**
 * What a term does with its dice, in the order applied. Each throw is rerolled and clamped, an explosion's too.
 *
 * @param floor the number of a {@code min}
 * @param ceiling the number of a {@code max}
 * @param at where the explosion was typed, or else the first modifier
 */
record Modifiers(
        @Nullable Target reroll,
        @Nullable Node floor,
        @Nullable Node ceiling,
        Explosion explosion,
        @Nullable Keep keep,
        @Nullable Target count,
        int at) {
    static final Modifiers NONE = new Modifiers(null, null, null, Explosion.NONE, null, null, 0);

    enum Explosion {
        NONE(""),
        /** Each explosion is another die. */
        MORE("!"),
        /** Each explosion adds to the same die. */
        COMPOUND("!!");

        final String symbol;

        Explosion(String symbol) {
            this.symbol = symbol;
        }
    }

    boolean isEmpty() {
        return isPlainThrow() && explosion == Explosion.NONE && keep == null && count == null;
    }

    /** Whether a throw is worth the face that it shows. */
    boolean isPlainThrow() {
        return reroll == null && floor == null && ceiling == null;
    }

    boolean isOpen() {
        return (reroll != null && reroll.number().is(Node.OPEN))
                || (floor != null && floor.is(Node.OPEN))
                || (ceiling != null && ceiling.is(Node.OPEN))
                || (keep != null && keep.number().is(Node.OPEN))
                || (count != null && count.number().is(Node.OPEN));
    }

    Modifiers bound(Binding binding) {
        if (!isOpen()) {
            return this;
        }
        return new Modifiers(
                reroll == null ? null : reroll.bound(binding),
                floor == null ? null : Constant.folding(floor.bound(binding)),
                ceiling == null ? null : Constant.folding(ceiling.bound(binding)),
                explosion,
                keep == null ? null : keep.bound(binding),
                count == null ? null : count.bound(binding),
                at);
    }

    int clamp(int face) {
        int raised = floor == null ? face : Math.max(face, (int) floor.min);
        return ceiling == null ? raised : Math.min(raised, (int) ceiling.min);
    }

    /** Whether the die can explode, which it cannot if a clamp leaves it no top face. */
    boolean explodes(Die die) {
        return explosion != Explosion.NONE && clamp(die.highest()) == die.highest();
    }

    /** Refuses what so many dice of this kind cannot do. */
    void check(int dice, Die die, Limits limits) {
        if (floor != null && ceiling != null && floor.min > ceiling.min) {
            throw limits.refuse(NotationReason.CROSSED_BOUNDS, at);
        }
        if (explodes(die) && clamp(die.lowest()) == die.highest()) {
            throw limits.refuse(NotationReason.ENDLESS_EXPLOSION, at);
        }
        if (keep != null) {
            keep.check(dice, limits);
        }
    }

    /** A count that is settled before the dice fall keeps the parentheses of its number, which are what allow it. */
    void write(Writer text, boolean settled) {
        if (reroll != null) {
            text.add("ro").add(reroll.sign().symbol).addNumber(reroll.number());
        }
        if (floor != null) {
            text.add("min").addNumber(floor);
        }
        if (ceiling != null) {
            text.add("max").addNumber(ceiling);
        }
        text.add(explosion.symbol);
        if (keep != null) {
            keep.write(text);
        }
        if (count != null) {
            text.add(count.sign().symbol);
            if (settled && !count.written()) {
                text.add("(").add(count.number()).add(")");
            } else {
                text.addNumber(count.number());
            }
        }
    }
}
