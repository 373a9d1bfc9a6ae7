package dev.spellwright.planeswalker;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.planeswalker.mana.Color;
import dev.spellwright.planeswalker.mana.Mana;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/** P1 to P3: the mana at the start of a turn, and where its remainder goes. */
final class ManaDrawRule {
    private static final Pool D4 = Pool.of(1, Die.of(4));

    private ManaDrawRule() {}

    static void draw(Proceedings now, PlaneswalkerCaster who) {
        int rolled = who.will() * now.roller().roll(who.name(), "mana", D4);
        // The rules set no cap, but a number has one, and a turn must begin whatever the pool holds.
        int amount = Math.min(rolled, who.room());
        Seq<Color> colors = who.colors();
        Mana drawn = shared(amount, colors);
        now.setPool(who.name(), who.pool().plus(drawn), "draw");
        now.set(now.combat().withRemainder(colors.isEmpty() ? colors : colors.take(amount % colors.size())));
        now.tell(new PlaneswalkerEvent.ManaDrawn(who.name(), drawn));
        if (amount < rolled) {
            now.tell(new PlaneswalkerEvent.PoolOverflowed(who.name(), rolled - amount));
        }
    }

    /** An amount split evenly over some colors, with the remainder on the first. With none it is colorless. */
    static Mana shared(int amount, Seq<Color> colors) {
        if (colors.isEmpty()) {
            return Mana.ofColorless(amount);
        }
        int each = amount / colors.size();
        int remainder = amount % colors.size();
        Mana mana = Mana.NONE;
        for (Color color : colors) {
            mana = mana.plus(Mana.of(remainder-- > 0 ? each + 1 : each, color));
        }
        return mana;
    }

    static Mana oneOfEach(Seq<Color> colors) {
        return shared(colors.size(), colors);
    }

    static Either<Refusal, Plan<PlaneswalkerScene, Result>> place(PlaneswalkerScene scene, PlaceRemainder action) {
        return Rules.onTurn(scene, action.caster()).flatMap(who -> {
            Seq<Color> before = scene.combat().get().remainder();
            Seq<Color> after = who.colors().filter(action.colors()::contains);
            if (before.isEmpty()) {
                return Either.left(PlaneswalkerReason.NO_REMAINDER.refuse(who.name()));
            }
            if (action.colors().size() != before.size() || after.size() != before.size()) {
                return Either.left(
                        PlaneswalkerReason.UNEVEN_SPLIT.refuse(who.name(), before.size(), Words.colors(who.colors())));
            }
            return Proceedings.plan(scene, now -> {
                now.setPool(who.name(), who.pool().minus(oneOfEach(before)).plus(oneOfEach(after)), "draw");
                now.set(now.combat().withRemainder(after));
                now.tell(new PlaneswalkerEvent.RemainderPlaced(who.name(), after));
            });
        });
    }

    /** A remainder belongs to the colors that drew it, and follows their order. */
    static PlaneswalkerScene recolored(PlaneswalkerScene scene, PlaneswalkerCaster who, Seq<Color> colors) {
        if (who.colors().equals(colors) || !scene.isTurnOf(who)) {
            return scene;
        }
        Combat combat = scene.combat().get();
        return who.colors().sorted().equals(colors.sorted())
                ? scene.with(combat.withRemainder(colors.filter(combat.remainder()::contains)))
                : settled(scene, who);
    }

    /** The scene once a character can no longer move the remainder of their draw. */
    static PlaneswalkerScene settled(PlaneswalkerScene scene, PlaneswalkerCaster who) {
        return scene.isTurnOf(who) ? scene.with(scene.combat().get().withRemainder(List.empty())) : scene;
    }
}
