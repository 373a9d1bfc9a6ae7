package dev.spellwright.fudge;

import dev.spellwright.core.rules.Require;
import dev.spellwright.core.rules.Text;
import org.jspecify.annotations.Nullable;

/** The nature of a spell, for affinities. Any name will do, and names match whatever their letter case and spacing. */
public final class SpellType {
    /** Opposed to Water in the standard table. */
    public static final SpellType FIRE = of("Fire");

    /** Opposed to Fire in the standard table. */
    public static final SpellType WATER = of("Water");

    /** Opposed to Earth in the standard table. */
    public static final SpellType AIR = of("Air");

    /** Opposed to Air in the standard table. */
    public static final SpellType EARTH = of("Earth");

    /** Opposed to Darkness in the standard table. */
    public static final SpellType LIGHT = of("Light");

    /** Opposed to Light in the standard table. */
    public static final SpellType DARKNESS = of("Darkness");

    /** Opposed to Death in the standard table. */
    public static final SpellType LIFE = of("Life");

    /** Opposed to Life in the standard table. */
    public static final SpellType DEATH = of("Death");

    /** Opposed to Chaos in the standard table. */
    public static final SpellType ORDER = of("Order");

    /** Opposed to Order in the standard table. */
    public static final SpellType CHAOS = of("Chaos");

    private final String name;

    /** Folded once, so that a cast need not. */
    private final String folded;

    private SpellType(String name) {
        this.name = Require.name("type", name);
        this.folded = Text.fold(name);
    }

    /** The type with a name. */
    public static SpellType of(String name) {
        return new SpellType(name);
    }

    /** Reads what {@link #toString()} writes. */
    public static SpellType parse(String text) {
        return of(text);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SpellType that && folded.equals(that.folded);
    }

    @Override
    public int hashCode() {
        return folded.hashCode();
    }

    /** The name as the host wrote it. */
    @Override
    public String toString() {
        return name;
    }
}
