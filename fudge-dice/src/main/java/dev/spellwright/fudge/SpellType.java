package dev.spellwright.fudge;

import dev.spellwright.core.rules.Require;
import dev.spellwright.core.text.Text;
import io.vavr.collection.List;
import org.immutables.value.Value;

/** The nature of a spell, for affinities. Any name will do, and names match whatever their letter case and spacing. */
@Value.Immutable
public abstract sealed class SpellType permits ImmutableSpellType {
    /** Opposed to Water in the standard table. */
    public static final SpellType FIRE = named("Fire");

    /** Opposed to Fire in the standard table. */
    public static final SpellType WATER = named("Water");

    /** Opposed to Earth in the standard table. */
    public static final SpellType AIR = named("Air");

    /** Opposed to Air in the standard table. */
    public static final SpellType EARTH = named("Earth");

    /** Opposed to Darkness in the standard table. */
    public static final SpellType LIGHT = named("Light");

    /** Opposed to Light in the standard table. */
    public static final SpellType DARKNESS = named("Darkness");

    /** Opposed to Death in the standard table. */
    public static final SpellType LIFE = named("Life");

    /** Opposed to Life in the standard table. */
    public static final SpellType DEATH = named("Death");

    /** Opposed to Chaos in the standard table. */
    public static final SpellType ORDER = named("Order");

    /** Opposed to Order in the standard table. */
    public static final SpellType CHAOS = named("Chaos");

    private static final List<SpellType> STANDARD =
            List.of(FIRE, WATER, AIR, EARTH, LIGHT, DARKNESS, LIFE, DEATH, ORDER, CHAOS);

    SpellType() {}

    @Value.Auxiliary
    abstract String written();

    abstract String folded();

    private static SpellType named(String name) {
        return ImmutableSpellType.create(Require.name("type", name), Text.fold(name));
    }

    /** The type with a name, which is spelled as the constant's if it is one of those above. */
    public static SpellType of(String name) {
        SpellType type = named(name);
        return STANDARD.find(type::equals).getOrElse(type);
    }

    /** The name as the host wrote it. */
    @Override
    public String toString() {
        return written();
    }
}
