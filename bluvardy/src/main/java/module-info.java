/** Bluvardy magic: rhyming verses, a d20 and mana. */
module dev.spellwright.bluvardy {
    requires transitive dev.spellwright.core;
    requires static com.google.errorprone.annotations;
    requires static org.immutables.value.annotations;
    requires static org.jspecify;

    exports dev.spellwright.bluvardy;
    exports dev.spellwright.bluvardy.gear;
    exports dev.spellwright.bluvardy.verse;
}
