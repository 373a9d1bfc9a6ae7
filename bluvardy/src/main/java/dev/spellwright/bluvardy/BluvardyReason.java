package dev.spellwright.bluvardy;

import dev.spellwright.core.Reason;

/** The refusals of Bluvardy's own rules. */
public enum BluvardyReason implements Reason {
    /** The spell is two or more levels above the caster's highest (B6). */
    SPELL_TOO_HIGH("{spell} is level {level}, and {caster} can attempt level {limit} at most. Choose a lower spell."),
    /** The verse has too few lines for the spell, or there is none (B7). */
    VERSE_TOO_SHORT(
            "{spell} needs a verse of at least {needed} lines, and this has {lines}. Say rhyming couplets, and"
                    + " end each line with a line break or \" / \". A slash inside a word is no line break, so put spaces round it."),
    /** The verse is longer than any that is read. */
    VERSE_TOO_LONG("The verse has {length} characters. Cut it to {limit} or fewer."),
    /** The verse has an odd number of lines (B8). */
    UNPAIRED_LINE("Line {line} of the verse has no partner. Add a line that rhymes with it, leave it out,"
            + " or ask the GM to accept the verse."),
    /** The verse says one couplet twice, or with too little changed to make it new (B8, B10). */
    REPEATED_COUPLET("Couplet {number} (\"{couplet}\") repeats an earlier one in the verse, or is too like it. Put one"
            + " with another rhyme in its place."),
    /** Four lines rhyme alternately, at a table that asks for couplets (B8). */
    ALTERNATE_RHYME(
            "Lines {from} to {to} rhyme {scheme}, and the rules ask for couplets (AABB). Rhyme the lines in pairs,"
                    + " or ask the GM to accept the verse."),
    /** Both lines of a couplet end in one word (B8). */
    SAME_WORD("Couplet {number} (\"{couplet}\") ends both lines with \"{word}\", and a word does not rhyme with itself."
            + " Change one of them. Rhymes for \"{word}\": {rhymes}."),
    /** A couplet does not rhyme (B8). */
    NO_RHYME("Couplet {number} (\"{couplet}\") does not rhyme: \"{first}\" and \"{second}\". Change a line, or ask the"
            + " GM to accept the rhyme. Rhymes for \"{rhymed}\": {rhymes}."),
    /** A couplet does not rhyme as far as the judge can guess (B8). */
    DOUBTFUL_RHYME("Couplet {number} (\"{couplet}\") does not seem to rhyme, though the judge was not sure how"
            + " to say one of \"{first}\" and \"{second}\". Change a line, or ask the GM to accept the rhyme."
            + " Rhymes for \"{rhymed}\": {rhymes}."),
    /** A couplet rhymes, but less well than the table demands. */
    WEAK_RHYME("Couplet {number} (\"{couplet}\") rhymes \"{first}\" with \"{second}\" at the grade {grade}, and this"
            + " table asks for {least}. Find a closer rhyme, or ask the GM to accept this one."
            + " Rhymes for \"{rhymed}\": {rhymes}."),
    /** The judge cannot read the script that a couplet is written in. */
    UNJUDGED_SCRIPT("Couplet {number} (\"{couplet}\") is in a script that the judge cannot read. Ask the GM to accept"
            + " the rhyme.");

    private final String template;

    BluvardyReason(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}
