package dev.spellwright.fudge;

import dev.spellwright.core.rules.Require;
import dev.spellwright.core.text.Text;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** The nature of a spell, for affinities. Any name will do, and names match whatever their letter case and spacing. */
public final class SpellType {
    /** Opposed to Water in the standard table. */
    public static final SpellType FIRE = new SpellType("Fire");

    /** Opposed to Fire in the standard table. */
    public static final SpellType WATER = new SpellType("Water");

    /** Opposed to Earth in the standard table. */
    public static final SpellType AIR = new SpellType("Air");

    /** Opposed to Air in the standard table. */
    public static final SpellType EARTH = new SpellType("Earth");

    /** Opposed to Darkness in the standard table. */
    public static final SpellType LIGHT = new SpellType("Light");

    /** Opposed to Light in the standard table. */
    public static final SpellType DARKNESS = new SpellType("Darkness");

    /** Opposed to Death in the standard table. */
    public static final SpellType LIFE = new SpellType("Life");

    /** Opposed to Life in the standard table. */
    public static final SpellType DEATH = new SpellType("Death");

    /** Opposed to Chaos in the standard table. */
    public static final SpellType ORDER = new SpellType("Order");

    /** Opposed to Order in the standard table. */
    public static final SpellType CHAOS = new SpellType("Chaos");

    private static final List<SpellType> STANDARD =
            List.of(FIRE, WATER, AIR, EARTH, LIGHT, DARKNESS, LIFE, DEATH, ORDER, CHAOS);

    private final String name;

    /** Folded once, so that a cast need not. */
    private final String folded;

    private SpellType(String name) {
        this.name = Require.name("type", name);
        this.folded = Text.fold(name);
    }

    /** The type with a name, which is spelled as the constant's if it is one of those above. */
    public static SpellType of(String name) {
        SpellType type = new SpellType(name);
        return STANDARD.find(type::equals).getOrElse(type);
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
