package dev.spellwright.bluvardy.gear;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.rules.Require;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * What a caster has about them.
 *
 * @param attire what they wear
 * @param carried each piece of metal that they carry now, up to 1,000
 * @param usuallyCarriesMetal whether they carry metal most days, which shrinks the discount for going skyclad (B16)
 */
public record Gear(Attire attire, Seq<Metal> carried, boolean usuallyCarriesMetal) {
    private static final int MAX_CARRIED = 1_000;

    /** Clothes and no metal, which changes no cost. */
    public static final Gear NONE = of(Attire.CLOTHES);

    /** Rejects nulls and too long a list. */
    public Gear {
        requireNonNull(attire, "attire");
        carried = List.ofAll(requireNonNull(carried, "carried"));
        Require.range("carried", carried.size(), 0, MAX_CARRIED);
        carried.forEach(piece -> requireNonNull(piece, "carried"));
    }

    /** The gear of someone who does not usually carry metal. */
    public static Gear of(Attire attire, Metal... carried) {
        return new Gear(attire, List.of(carried), false);
    }

    /** This gear with other attire. */
    public Gear withAttire(Attire attire) {
        return new Gear(attire, carried, usuallyCarriesMetal);
    }

    /** This gear with these pieces of metal in place of those carried now. */
    public Gear withCarried(Metal... carried) {
        return new Gear(attire, List.of(carried), usuallyCarriesMetal);
    }

    /** This gear with another habit of carrying metal. */
    public Gear withUsuallyCarriesMetal(boolean usuallyCarriesMetal) {
        return new Gear(attire, carried, usuallyCarriesMetal);
    }
}
