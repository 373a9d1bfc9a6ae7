/** Planeswalker magic: colored mana, prepared spells and an exact payer. */
module dev.spellwright.planeswalker {
    requires transitive dev.spellwright.core;
    requires static org.immutables.value.annotations;
    requires static org.jspecify;
    requires static com.google.errorprone.annotations;

    exports dev.spellwright.planeswalker;
    exports dev.spellwright.planeswalker.mana;
}
