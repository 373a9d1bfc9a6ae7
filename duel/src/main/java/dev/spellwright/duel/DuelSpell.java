package dev.spellwright.duel;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Named;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.rules.Require;
import io.vavr.Tuple;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * What a spell does in a duel, whoever casts it (D4).
 *
 * @param name the spell's name
 * @param effects up to 20, which apply in order
 */
public record DuelSpell(String name, Seq<SpellEffect> effects) implements Named {
    private static final int MAX_EFFECTS = 20;

    /** Whom a spell is worth aiming at. */
    enum Aim {
        RIVAL,
        FRIEND,
        NOBODY
    }

    /** Checks the size. */
    public DuelSpell {
        Require.name("name", name);
        effects = Array.ofAll(requireNonNull(effects, "effects"));
        Require.range("effects", effects.size(), 0, MAX_EFFECTS);
    }

    /** A spell with these effects. */
    public static DuelSpell of(String name, SpellEffect... effects) {
        return new DuelSpell(name, List.of(effects));
    }

    /** A spell with effects as text, which must parse, such as {@code "damage 2d6; heal 2"}. */
    public static DuelSpell of(String name, String effects) {
        return new DuelSpell(name, SpellEffect.parseAll(effects).getOrElseThrow(Refusal::toException));
    }

    /** Harm is aimed at a rival, and help at the caster or a friend. */
    Aim aim() {
        Seq<SpellEffect> aimed = effects.filter(effect -> !effect.bearer().contains(SpellEffect.Bearer.CASTER));
        return aimed.isEmpty() ? Aim.NOBODY : aimed.exists(DuelSpell::harms) ? Aim.RIVAL : Aim.FRIEND;
    }

    boolean fallsOnCaster(SpellEffect effect) {
        return effect.bearer().isDefined()
                ? effect.bearer().contains(SpellEffect.Bearer.CASTER)
                : !harms(effect) && aim() == Aim.RIVAL;
    }

    /** A modifier harms if it leans below 0, with every name in it taken as 1. */
    static boolean harms(SpellEffect effect) {
        return switch (effect.kind()) {
            case DAMAGE, DRAIN -> true;
            case MODIFIER ->
                effect.amount()
                        .bind(effect.amount().names().toJavaMap(name -> Tuple.of(name, 1)))
                        .exists(bound -> (long) bound.min() + bound.max() < 0);
            case HEAL, WARD, RESTORE, DISCOUNT -> false;
        };
    }

    boolean names(String number) {
        return effects.exists(effect -> effect.amount().names().contains(number));
    }
}
