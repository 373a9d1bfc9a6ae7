/** A ready-made game for all three systems: hit points, effects as data, and a computer opponent. */
module dev.spellwright.duel {
    requires transitive dev.spellwright.json;
    requires tools.jackson.core;
    requires static com.google.errorprone.annotations;
    requires static org.jspecify;

    exports dev.spellwright.duel;
    exports dev.spellwright.duel.balance;
}
