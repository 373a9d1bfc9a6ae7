package dev.spellwright.duel;

import dev.spellwright.core.Reason;

/** Why a {@link DuelFile} cannot be played as asked. */
public enum DuelFileReason implements Reason {
    /** The file is a roster, and no two of it have been matched. */
    PAIR_NEEDED("The casters have no sides, so any two may fight: {casters}. Choose two, or give each a side."),
    /** One caster was named twice as a pair. */
    NO_RIVAL("{caster} cannot duel alone. Choose two different casters.");

    private final String template;

    DuelFileReason(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}
