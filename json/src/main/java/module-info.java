/** Saved games, journals, messages for clients, and hand-written spells, casters and scenarios. */
module dev.spellwright.json {
    requires transitive dev.spellwright.core;
    requires transitive dev.spellwright.bluvardy;
    requires transitive dev.spellwright.fudge;
    requires transitive dev.spellwright.planeswalker;
    requires tools.jackson.core;
    requires org.snakeyaml.engine;
    requires org.apache.commons.csv;
    requires static org.jspecify;
    requires static com.google.errorprone.annotations;

    exports dev.spellwright.json;
}
