package dev.spellwright.json;

import dev.spellwright.core.Reason;

/** Why a spreadsheet cannot be read. Rows and columns are numbered and lettered as a spreadsheet shows them. */
public enum SheetReason implements Reason {
    /** No row names the columns. */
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

    SheetReason(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}
