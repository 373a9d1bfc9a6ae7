package dev.spellwright.duel;

import dev.spellwright.core.CastResult;
import dev.spellwright.core.Drain;
import dev.spellwright.core.Refill;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Spell;
import dev.spellwright.core.Table;
import dev.spellwright.core.notation.DiceExpression;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.util.function.IntSupplier;

/** D4: what a spell does when it works. */
final class EffectRule {
    static final String MARGIN = "margin";
    static final int MAX_MARGIN = 100;

    private EffectRule() {}

    /**
     * A cast's landing, with only those of its numbers that the spell names. None for a spell that does nothing. What was
     * rolled is read only if it is named, since search must then follow every total.
     */
    static Seq<Beat> landing(
            Duel duel, Style style, CastResult cast, Option<String> target, String name, IntSupplier rolled) {
        return duel.spells()
                .find(cast.spell().name())
                .fold(
                        List::empty,
                        spell -> List.of(new Beat.Landed(
                                cast.caster().name(),
                                spell.name(),
                                target,
                                numbers(spell, style, cast.spell(), name, rolled))));
    }

    private static SortedMap<String, Integer> numbers(
            DuelSpell effects, Style style, Spell spell, String name, IntSupplier rolled) {
        if (effects.effects().forAll(effect -> effect.amount().names().isEmpty())) {
            return TreeMap.empty();
        }
        SortedMap<String, Integer> numbers = style.numbersOf(spell).filterKeys(effects::names);
        if (!effects.names(name)) {
            return numbers;
        }
        int value = rolled.getAsInt();
        return numbers.put(name, name.equals(MARGIN) ? Math.max(0, Math.min(value, MAX_MARGIN)) : value);
    }

    /** Why a spell's amounts cannot be rolled with some numbers, if they cannot. */
    static Option<Refusal> impossible(DuelSpell spell, SortedMap<String, Integer> numbers) {
        SortedMap<String, Integer> named = numbers.filterKeys(spell::names);
        return spell.effects()
                .flatMap(effect -> effect.amount().bind(named.toJavaMap()).swap())
                .headOption()
                .map(problem -> DuelReason.IMPOSSIBLE_AMOUNT.refuse(
                        spell.name(),
                        named.map(number -> "@" + number._1 + " = " + number._2).mkString(" and "),
                        problem.message()));
    }

    static void land(Table<DuelState> table, Beat.Landed landed) {
        DuelState before = table.state();
        DuelSpell spell = before.duel().spells().get(landed.spell());
        int caster = before.numberOf(landed.caster());
        int target = landed.target().isDefined()
                ? before.numberOf(landed.target().get())
                : usualTarget(before, spell, caster);
        for (int number = 0; number < spell.effects().size(); number++) {
            SpellEffect effect = spell.effects().get(number);
            int bearer = spell.fallsOnCaster(effect) ? caster : target;
            // An amount that still names something is refused when it is rolled.
            DiceExpression amount = landed.numbers().isEmpty()
                    ? effect.amount()
                    : effect.amount().bind(landed.numbers().toJavaMap()).getOrElse(effect.amount());
            if (table.state().standing(bearer).isOut()) {
                continue;
            }
            if (effect.turns() == 0 && effect.kind().recurs()) {
                apply(table, bearer, effect.kind(), spell.name(), table.roll(landed.caster(), spell.name(), amount));
            } else {
                Option<Integer> turns = Option.when(effect.turns() > 0, effect.turns());
                LastingRule.leave(
                        table,
                        bearer,
                        new Standing.Lasting(landed.caster(), spell.name(), number, effect.kind(), amount, turns));
            }
        }
        if (target != caster
                && !before.standing(target).isOut()
                && table.state().standing(target).isOut()) {
            TurnRule.remove(table, target);
        }
    }

    /** Harm is aimed at the next rival in the order of turns, and help at the caster. */
    static int usualTarget(DuelState state, DuelSpell spell, int caster) {
        for (int step = 1; step < state.size() && spell.aim() == DuelSpell.Aim.RIVAL; step++) {
            int other = (caster + step) % state.size();
            if (!state.standing(other).isOut()
                    && state.duelist(other).side() != state.duelist(caster).side()) {
                return other;
            }
        }
        return caster;
    }

    /** Damage, healing, draining or restoring. A negative amount counts as 0. */
    static void apply(Table<DuelState> table, int bearer, SpellEffect.Kind kind, String spell, int rolled) {
        int amount = Math.max(0, Math.min(rolled, Duelist.MAX_HIT_POINTS * 2));
        Duelist duelist = table.state().duelist(bearer);
        Standing standing = table.state().standing(bearer);
        switch (kind) {
            case DAMAGE -> wound(table, bearer, spell, amount, Math.min(amount, standing.ward()));
            case HEAL -> {
                int healed = Math.min(amount, duelist.hitPoints() - standing.hitPoints());
                table.tell(new DuelEvent.Healed(duelist.name(), spell, healed, standing.hitPoints() + healed));
                change(table, bearer, standing.with(standing.hitPoints() + healed, standing.ward()));
            }
            case DRAIN -> table.play(Drain.of(duelist.name(), amount));
            case RESTORE -> table.play(Refill.of(duelist.name(), amount));
            case WARD, MODIFIER, DISCOUNT -> throw new IllegalArgumentException(kind + " is rolled once, and stays");
        }
    }

    static void wound(Table<DuelState> table, int bearer, String cause, int damage, int absorbed) {
        String name = table.state().duelist(bearer).name();
        Standing standing = table.state().standing(bearer);
        Standing after =
                standing.with(Math.max(0, standing.hitPoints() - damage + absorbed), standing.ward() - absorbed);
        table.tell(new DuelEvent.Wounded(name, cause, damage, absorbed, after.hitPoints()));
        if (after.isOut()) {
            table.tell(new DuelEvent.Fell(name));
            after = after.withLasting(List.empty());
        } else if (absorbed > 0 && after.ward() == 0) {
            after = after.withLasting(after.lasting().filter(lasting -> lasting.kind() != SpellEffect.Kind.WARD));
        }
        change(table, bearer, after);
    }

    /** The one way that a standing changes, so that the system's scene keeps in step. */
    static void change(Table<DuelState> table, int duelist, Standing after) {
        Standing before = table.state().standing(duelist);
        table.set(table.state().with(duelist, after));
        if (!table.state().isDecided()) {
            table.state().style().follow(table, duelist, before);
        }
    }
}
