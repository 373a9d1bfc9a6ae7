package dev.spellwright.planeswalker;

import dev.spellwright.core.Result;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Arrays;
import org.immutables.value.Value;

/**
 * Takes a character out of the combat, but not out of the scene (P10). On their own turn this ends the turn, as
 * {@link EndTurn} does. The last to leave ends the combat.
 */
@Value.Immutable(builder = false, copy = false)
public abstract sealed class LeaveCombat implements PlaneswalkerAction<Result> permits ImmutableLeaveCombat {
    LeaveCombat() {}

    /** The character's exit from the combat, keeping the spells highest in the list. */
    public static LeaveCombat of(String caster) {
        return ImmutableLeaveCombat.of(caster, List.empty());
    }

    /** The character's name. */
    public abstract String caster();

    /** Up to seven prepared spells to keep. The highest of the others make up the seven (P8). */
    public abstract Seq<String> keep();

    /** This action, keeping these spells. Name a spell twice to keep two copies. */
    public final LeaveCombat keeping(String... spells) {
        return keeping(Arrays.asList(spells));
    }

    /** This action, keeping these spells. Name a spell twice to keep two copies. */
    public final LeaveCombat keeping(Iterable<String> spells) {
        return ImmutableLeaveCombat.of(caster(), Names.copyOf("keep", spells));
    }

    @Override
    public final String describe() {
        return caster() + " leaves the combat" + Words.keeping(keep());
    }
}
