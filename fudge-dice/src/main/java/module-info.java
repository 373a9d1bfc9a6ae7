/** Fudge magic: crafting, memorizing, counterspells and backfires. */
module dev.spellwright.fudge {
    requires transitive dev.spellwright.core;
    requires static com.google.errorprone.annotations;
    requires static org.immutables.value.annotations;
    requires static org.jspecify;

    exports dev.spellwright.fudge;
    exports dev.spellwright.fudge.crafting;
    exports dev.spellwright.fudge.duel;
    exports dev.spellwright.fudge.effects;
    exports dev.spellwright.fudge.houserules;
    exports dev.spellwright.fudge.memory;
}
