package dev.spellwright.json;

import dev.spellwright.core.Reason;

/**
 * Why a document cannot be read or saved. A path such as {@code $.casters[0].level} leads from the top to the value at
 * fault. A spreadsheet's rows and columns are numbered and lettered as it shows them.
 */
public enum JsonReason implements Reason {
    /** The file is missing, locked or not text. */
    UNREADABLE_FILE("Cannot read {file}: {cause}."),
    /** The document is longer than {@link Document#MAX_LENGTH}. */
    DOCUMENT_TOO_LARGE("{file} is longer than the limit of {limit} characters. Split it up."),
    /** The document is nested deeper than {@link Document#MAX_DEPTH}. */
    DOCUMENT_TOO_DEEP("{file}, line {line}: lists and objects are nested deeper than the limit of {limit}."),
    /** The text is not JSON or YAML. */
    MALFORMED_DOCUMENT("{file}, line {line}: this cannot be read as {syntax}: {cause}"),
    /** A key is misspelt or does not belong. */
    UNKNOWN_KEY("{file}, line {line}, at {path}: there is no such key. Expected one of: {expected}."),
    /** A key is given twice. */
    REPEATED_KEY("{file}, line {line}, at {path}: this key is given twice. Keep one."),
    /** A required key is left out. */
    MISSING_KEY("{file}, line {line}, at {path}: the key {key} is missing. Add it."),
    /** A value is absent or of the wrong kind. */
    WRONG_VALUE("{file}, line {line}, at {path}: expected {expected}, but found {found}."),
    /** A value is of the right kind, but the rules do not allow it. */
    IMPOSSIBLE_VALUE("{file}, line {line}, at {path}: {problem}"),
    /** Some other document, such as a scenario, was read as a game or a journal. */
    NOT_A_SAVE("{file} is not a saved game or journal: it has no format key. Give a file that Spellwright wrote."),
    /** A later release wrote the document. */
    NEWER_VERSION("{file} is in format version {version}, and this release reads up to version {supported}. Upgrade"
            + " Spellwright to open it."),
    /** The game used something of the host's that cannot be saved. */
    HOST_PART_NEEDED("{file}, line {line}, at {path}: this game used the host's own {part}, which cannot be saved."
            + " Supply it with {method}."),
    /** The game was saved under a host's own rules, and the format was not given them. */
    RULES_NEEDED(
            "{file}, line {line}, at {path}: this game is played under the rules {rules}, and cannot be opened"
                    + " without them. Open it in the program that has them, with format.with(rules). This format has: {known}."),
    /** Someone else has saved, edited or deleted a {@link SaveFile} since it was loaded. It is left as it was. */
    CHANGED_SINCE_LOADED("Someone else has changed {file} meanwhile, so nothing was saved. Load it and play again."),
    /** The folder is missing, the disk is full, or writing is not allowed. The file is left as it was. */
    UNWRITABLE_FILE("Cannot write {file}: {cause}."),
    /** No row of a spreadsheet names the columns. */
    NO_HEADER("{file} has no row of column names among its first {rows}. Add one, with names from: {expected}."),
    /** The text is not CSV. */
    MALFORMED_SHEET(
            "{file}, row {row}: a quotation mark that opens a cell does not close it. Close it, or put the whole"
                    + " cell in quotes and double those within it."),
    /** A column that every row needs is not there. */
    MISSING_COLUMN("{file}, row {row}: the column {column} is missing. Add it."),
    /** A column's name is nearly that of a known one, which is not there. */
    MISSPELT_COLUMN("{file}, row {row}, column {column}: did you mean {meant}? If so, rename it. If it is a column of"
            + " your own, call it data.{name}."),
    /** A cell, or a column's name, is at fault. */
    BAD_CELL("{file}, row {row}, column {column}: {problem}"),
    /** A spreadsheet was given in place of a scenario, a duel or a save. */
    ONLY_A_SHEET("{file} is a spreadsheet, which can hold only spells. Give a YAML or JSON file that has the system and"
            + " the casters, and names it with a line like spells: book.csv.");

    private final String template;

    JsonReason(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}
