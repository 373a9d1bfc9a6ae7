package dev.spellwright.core.notation;

/** Reads a name. */
final class NameParser {
    private final Input input;

    NameParser(Input input) {
        this.input = input;
    }

    /**
     * Reads from "@" to the end of a name, in the case typed. A hyphen is part of it only before a letter, and not before
     * a die or a function, so {@code @mod-1} and {@code @mod-d4} subtract.
     */
    String read() {
        int at = input.index();
        input.advance();
        StringBuilder name = new StringBuilder();
        int end = at + 1;
        while (!input.spaceSince(end) && (atNameLetter() || (name.length() > 0 && atJoint()))) {
            name.append(input.peek() == '-' ? '-' : input.typed());
            end = input.index() + 1;
            input.advance();
        }
        if (name.length() == 0) {
            throw input.refuse(NotationReason.MISSING_NAME, at);
        }
        return name.toString();
    }

    private boolean atNameLetter() {
        int type = Character.getType(input.peek());
        return Character.isLetterOrDigit(input.peek())
                || input.peek() == '_'
                || type == Character.NON_SPACING_MARK
                || type == Character.COMBINING_SPACING_MARK;
    }

    private boolean atJoint() {
        int from = input.index();
        boolean joins = input.take('.')
                ? atNameLetter()
                : input.take('-') && Character.isLetter(input.peek()) && !input.atDie() && !atCall();
        joins &= !input.spaceSince(from + 1);
        input.backTo(from);
        return joins;
    }

    private boolean atCall() {
        int from = input.index();
        while (Character.isLetter(input.peek())) {
            input.advance();
        }
        boolean call = input.peek() == '(';
        input.backTo(from);
        return call;
    }
}
