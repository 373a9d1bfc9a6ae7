package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import dev.spellwright.planeswalker.mana.Color;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * Moves the remainder of this turn's draw to other colors (P3). The player may do so, and think again, until they
 * cast, end the turn or are drained.
 *
 * @param caster the character's name
 * @param colors the colors that get one more than the others, as many as the remainder
 */
public record PlaceRemainder(String caster, Seq<Color> colors) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public PlaceRemainder {
        requireNonNull(caster, "caster");
        colors = Names.copyOf("colors", colors);
    }

    /** The remainder on these colors. */
    public static PlaceRemainder of(String caster, Color... colors) {
        return new PlaceRemainder(caster, List.of(colors));
    }

    @Override
    public String describe() {
        return caster + " puts the remainder on " + Words.colors(colors);
    }
}
