/** The interface that every magic system shares, with games, dice, exact odds and simulation. */
module dev.spellwright.core {
    requires transitive io.vavr;
    requires static transitive org.jspecify;
    requires static com.google.errorprone.annotations;

    exports dev.spellwright.core;
}
