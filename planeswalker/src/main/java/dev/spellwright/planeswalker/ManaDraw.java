package dev.spellwright.planeswalker;

import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.planeswalker.mana.Color;
import dev.spellwright.planeswalker.mana.Mana;
import io.vavr.collection.Seq;

/** The mana at the start of a turn (P1 to P4). */
final class ManaDraw {
    private static final Pool D4 = Pool.of(1, Die.of(4));

    private ManaDraw() {}

    static void draw(Proceedings now, String name) {
        PlaneswalkerCaster caster = now.caster(name);
        int rolled = caster.will() * now.roll(name, "mana", D4);
        // The rules set no cap, but a number has one, and a turn must begin whatever the pool holds.
        int amount = Math.min(rolled, Mana.MAX - caster.pool().total());
        Seq<Color> colors = caster.colors();
        Seq<Color> remainder = colors.isEmpty() ? colors : colors.take(amount % colors.size());
        Mana drawn = colors.isEmpty()
                ? Mana.ofColorless(amount)
                : each(amount / colors.size(), colors).plus(each(1, remainder));
        now.setPool(name, caster.pool().plus(drawn), "draw");
        now.set(now.combat().withRemainder(remainder));
        now.tell(new PlaneswalkerEvent.ManaDrawn(name, drawn));
        if (amount < rolled) {
            now.tell(new PlaneswalkerEvent.PoolOverflowed(name, rolled - amount));
        }
    }

    /** So much mana of each of some colors. */
    static Mana each(int amount, Seq<Color> colors) {
        return colors.foldLeft(Mana.NONE, (mana, color) -> mana.plus(Mana.of(amount, color)));
    }
}
