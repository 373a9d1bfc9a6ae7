package dev.spellwright.json;

import dev.spellwright.core.Reason;

/** Why a {@link SaveFile} was not saved. The file is as it was. */
public enum SaveReason implements Reason {
    /** Someone else has saved, edited or deleted the file since it was loaded. */
    CHANGED_SINCE_LOADED("Someone else has changed {file} meanwhile, so nothing was saved. Load it and play again."),
    /** The folder is missing, the disk is full, or writing is not allowed. */
    UNWRITABLE_FILE("Cannot write {file}: {cause}.");

    private final String template;

    SaveReason(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}
