package dev.spellwright.bluvardy.gear;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.rules.Require;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.immutables.value.Value;

/** What a caster has about them. */
@Value.Immutable(builder = false, lazyhash = true)
public abstract sealed class Gear permits ImmutableGear {
    private static final int MAX_CARRIED = 1_000;

    /** Clothes and no metal, which changes no cost. */
    public static final Gear NONE = of(Attire.CLOTHES);

    Gear() {}

    /** The gear of someone who does not usually carry metal. */
    public static Gear of(Attire attire, Metal... carried) {
        return ImmutableGear.of(attire, List.of(carried), false);
    }

    /** What they wear. */
    public abstract Attire attire();

    /** Each piece of metal that they carry now, up to 1,000. */
    public abstract Seq<Metal> carried();

    /** Whether they carry metal most days, which shrinks the discount for going skyclad (B16). */
    public abstract boolean usuallyCarriesMetal();

    /** This gear with other attire. */
    public abstract Gear withAttire(Attire attire);

    /** This gear with these pieces of metal in place of those carried now. */
    public final Gear withCarried(Metal... carried) {
        return withCarried(List.of(carried));
    }

    /** This gear with these pieces of metal in place of those carried now. */
    public final Gear withCarried(Iterable<Metal> carried) {
        return withCarried(List.ofAll(carried));
    }

    abstract Gear withCarried(Seq<Metal> carried);

    /** This gear with another habit of carrying metal. */
    public abstract Gear withUsuallyCarriesMetal(boolean usuallyCarriesMetal);

    @Value.Check
    void check() {
        Require.range("carried", carried().size(), 0, MAX_CARRIED);
        carried().forEach(piece -> requireNonNull(piece, "carried"));
    }
}
