package dev.spellwright.playground;

import dev.spellwright.core.Reason;

/** The refusals that only the page can meet. */
enum PageReason implements Reason {
    NOT_A_NUMBER("@{name} needs a whole number of up to nine digits, not {value}."),
    NOT_A_DUEL("{file} is a saved game, but not a duel. Open it in the command line."),
    SHEET_NEEDED("This duel's spells are in {sheet}. Open both files under Balance, and choose \"Fight this duel\"."),
    NO_VERSE("The muse has run out of fresh rhymes. This one is up to you.");

    private final String template;

    PageReason(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}
