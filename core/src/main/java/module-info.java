/** The interface that every magic system shares, with games, dice, exact odds and simulation. */
module dev.spellwright.core {
    requires transitive io.vavr;
    requires static org.jspecify;
    requires static com.google.errorprone.annotations;

    exports dev.spellwright.core;
    exports dev.spellwright.core.dice;
    exports dev.spellwright.core.notation;
    exports dev.spellwright.core.odds;
    exports dev.spellwright.core.rules;
    exports dev.spellwright.core.search;
    exports dev.spellwright.core.simulation;
    exports dev.spellwright.core.text;
}
