package dev.spellwright.cli;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.text.Text;
import dev.spellwright.json.Faults;

/** Ends a command with a message for the user, which is safe to print, and no stack trace. */
final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    Failure(String message) {
        super(Text.oneLine(message));
    }

    /** Each of a file's faults has a line. */
    Failure(Refusal refusal) {
        super(Faults.in(refusal).map(fault -> Text.oneLine(fault.message())).mkString("\n")
                + (refusal.reason() instanceof Faults faults && faults.more() ? "\nThere are more faults." : ""));
    }
}
