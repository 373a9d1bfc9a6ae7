package dev.spellwright.core;

/** All the state of one table in one system. It never holds the dice, so players may see it. */
public interface Scene {
    /** Everyone at the table, in the order that they joined. */
    Roster<? extends Caster> casters();

    /**
     * About how many values it holds, which exact odds count as work, since they hash, compare and keep scenes. A system
     * adds whatever can be many besides casters and their spells.
     */
    default long parts() {
        long parts = 0;
        for (Caster caster : casters()) {
            parts += 1 + caster.spells().size();
        }
        return parts;
    }
}
