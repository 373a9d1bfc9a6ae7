package dev.spellwright.bluvardy.gear;

/** A piece of metal that a caster carries, armor aside (B14). */
public enum Metal {
    /** A weapon of any metal but mithril, other than a silver dagger. */
    WEAPON,
    /** A silver dagger, which is free while it is the only metal weapon. */
    SILVER_DAGGER,
    /** Anything else of any metal but mithril, such as a lantern or coins. */
    OBJECT,
    /** A weapon or object of mithril, which is always free. */
    MITHRIL
}
