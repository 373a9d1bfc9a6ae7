package dev.spellwright.fudge;

/** The rows of the backfire table (F20), in order from no minus face on 8dF to eight. */
public enum Backfire {
    /** Row 0: the caster is stunned. */
    LIGHT_SHOW("the spell vanishes in a show of light"),
    /** Row -1: the caster is stunned and takes a Bashing attack at ODF -1. */
    EXPLOSION("the spell explodes"),
    /** Row -2: the spell hits someone else at random, without modifiers. */
    RANDOM_TARGET("the spell goes astray"),
    /** Row -3: the spell hits the caster, without modifiers. */
    REBOUND("the spell rebounds"),
    /** Row -4: the caster takes a Lethal attack at ODF 0. */
    RAW_ENERGY("raw energy bursts out"),
    /** Row -5: the caster loses up to 4 Willpower until they have rested. */
    TEMPORARY_BREAKDOWN("a passing breakdown"),
    /** Row -6: the spell hits the caster, at full bonuses. */
    FULL_REBOUND("the spell rebounds in full"),
    /** Row -7: the caster loses up to 4 Willpower for good, and casting for as many months. */
    BREAKDOWN("a breakdown"),
    /** Row -8: Willpower drops to Poor, and casting is lost for good. */
    SEVERE_BREAKDOWN("a severe breakdown");

    private final String summary;

    Backfire(String summary) {
        this.summary = summary;
    }

    /** The row's number in the table, from 0 to -8. */
    @SuppressWarnings("EnumOrdinal") // The order is the table's.
    public int row() {
        return -ordinal();
    }

    /** What happens, in a phrase. */
    public String summary() {
        return summary;
    }
}
