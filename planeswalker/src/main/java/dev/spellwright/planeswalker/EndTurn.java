package dev.spellwright.planeswalker;

import dev.spellwright.core.Result;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Arrays;
import org.immutables.value.Value;

/**
 * Ends a character's turn, discarding down to seven spells, and begins the next. That one rolls a d4 for mana, and
 * then a d6 for spells if its player always prepares.
 */
@Value.Immutable(builder = false, copy = false)
public abstract sealed class EndTurn implements PlaneswalkerAction<Result> permits ImmutableEndTurn {
    EndTurn() {}

    /** The end of a turn, keeping the spells highest in the list. */
    public static EndTurn of(String caster) {
        return ImmutableEndTurn.of(caster, List.empty());
    }

    /** The character's name. */
    public abstract String caster();

    /** Up to seven prepared spells to keep. The highest of the others make up the seven (P8). */
    public abstract Seq<String> keep();

    /** This action, keeping these spells. Name a spell twice to keep two copies. */
    public final EndTurn keeping(String... spells) {
        return keeping(Arrays.asList(spells));
    }

    /** This action, keeping these spells. Name a spell twice to keep two copies. */
    public final EndTurn keeping(Iterable<String> spells) {
        return ImmutableEndTurn.of(caster(), Names.copyOf("keep", spells));
    }

    @Override
    public final String describe() {
        return caster() + " ends the turn" + Words.keeping(keep());
    }
}
