package dev.spellwright.cli;

/** Ends a command with a message for the user, and no stack trace. */
final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1;

    Failure(String message) {
        super(message);
    }
}
