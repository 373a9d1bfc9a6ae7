package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Result;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Arrays;

/**
 * Puts a character's list in another order, outside combat (P5).
 *
 * @param caster the character's name
 * @param list the names of the spells from the top, each as often as the list has it now
 */
public record Rearrange(String caster, Seq<String> list) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public Rearrange {
        requireNonNull(caster, "caster");
        list = Names.copyOf("list", list);
    }

    /** The list in this order. */
    public static Rearrange of(String caster, String... list) {
        return of(caster, Arrays.asList(list));
    }

    /** The list in this order. */
    public static Rearrange of(String caster, Iterable<String> list) {
        return new Rearrange(caster, Vector.ofAll(list));
    }

    @Override
    public String describe() {
        return caster + " rearranges their spells";
    }
}
