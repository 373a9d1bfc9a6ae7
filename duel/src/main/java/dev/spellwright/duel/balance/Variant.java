package dev.spellwright.duel.balance;

import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Game;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Side;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.duel.Duel;
import dev.spellwright.duel.DuelFile;
import dev.spellwright.duel.balance.Findings.Casting;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.planeswalker.PlaneswalkerCaster;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * One duel to be measured.
 *
 * @param casters in the order of their turns
 * @param duel the terms, whose order of duelists is the same in all variants of a duel
 */
record Variant(Roster<Caster> casters, Duel duel) {
    static Variant of(DuelFile<?> file) {
        return new Variant(Roster.ofAll(file.scene().casters()), file.duel());
    }

    Side sideOf(String duelist) {
        return duel.duelists().get(duelist).side();
    }

    /** The same order of turns, but starting with the first of a side. */
    Variant ledBy(Side side) {
        Seq<Caster> order = casters.toSeq();
        int first = order.indexWhere(caster -> sideOf(caster.name()) == side);
        return new Variant(Roster.ofAll(order.drop(first).appendAll(order.take(first))), duel);
    }

    Seq<Variant> bothOrders() {
        return List.of(ledBy(Side.FIRST), ledBy(Side.SECOND));
    }

    Variant with(Caster caster) {
        return new Variant(casters.with(caster), duel);
    }

    /** Each duelist's spells. */
    Seq<Casting> castings() {
        return casters.toSeq()
                .flatMap(caster -> caster.spells().toSeq().map(spell -> new Casting(caster.name(), spell.name())));
    }

    Variant without(Casting casting) {
        String spell = casting.spell();
        Caster caster = casters.get(casting.duelist());
        if (caster instanceof FudgeCaster fudge) {
            return with(FudgeCaster.builder()
                    .from(fudge.withoutMemorized(spell))
                    .crafting(fudge.crafting().filter(task -> !task.spell().equals(spell)))
                    .memorizing(fudge.memorizing().filter(task -> !task.spell().equals(spell)))
                    .build()
                    .withoutSpell(spell));
        }
        return with(
                caster instanceof BluvardyCaster bluvardy
                        ? bluvardy.withoutSpell(spell)
                        : ((PlaneswalkerCaster) caster).withoutSpell(spell));
    }

    <S extends Scene> Game<S> start(DuelFile<S> file) {
        return duel.start(file.system(), file.format().sceneOf(casters), Dice.scripted())
                .getOrElseThrow(Refusal::toException);
    }
}
