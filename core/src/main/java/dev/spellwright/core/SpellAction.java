package dev.spellwright.core;

import io.vavr.control.Option;

/**
 * An attempt at a spell in any system: a cast, or work towards one, such as crafting. Through it a host reads and adjusts
 * the attempt without knowing the system.
 *
 * @param <S> the scene that it acts on
 * @param <R> its result
 */
public interface SpellAction<S extends Scene, R extends Result> extends Action<S, R> {
    /** The caster's name. */
    String caster();

    /** The spell's name. */
    String spell();

    /** Whom or what the spell is aimed at. */
    default Option<String> target() {
        return Option.none();
    }

    /** Its named modifiers and changes of cost. */
    Adjustments adjustments();

    /** This action with other adjustments in place of its own. */
    SpellAction<S, R> withAdjustments(Adjustments adjustments);

    /** This action with one more named modifier to the caster's rolls. */
    default SpellAction<S, R> withModifier(String name, int amount) {
        return withAdjustments(adjustments().withModifier(name, amount));
    }

    /** This action with one more named change of cost. A discount is negative. */
    default SpellAction<S, R> withCostChange(String name, int amount) {
        return withAdjustments(adjustments().withCostChange(name, amount));
    }

    /** Whether it can be previewed but not played until the caster {@link #saying says} something. */
    default boolean needsWords() {
        return false;
    }

    /** This action with what the caster says, in a system that listens. */
    default SpellAction<S, R> saying(String words) {
        return this;
    }

    @Override
    default String describe() {
        return caster() + " casts " + spell()
                + target().map(name -> " at " + name).getOrElse("");
    }
}
