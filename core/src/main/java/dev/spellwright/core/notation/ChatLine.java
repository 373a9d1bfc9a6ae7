package dev.spellwright.core.notation;

import dev.spellwright.core.text.Text;

/**
 * A roll as one short line, which gives up faces, and then the end of the expression, but never the total or whether a
 * check of it passed.
 */
final class ChatLine {
    private static final int LONGEST = 199;

    /** How many faces of each term to show, tried in turn. More than the first could never fit. */
    private static final int[] FACES_SHOWN = {66, 20, 10, 3, 0};

    private ChatLine() {}

    static String of(ExpressionRoll roll) {
        Reading reading = Reading.of(roll);
        Node root = roll.expression().root();
        Node whole = Parentheses.within(root);
        Node check = whole instanceof Comparison ? whole : null;
        String end = (check == null ? "" : reading.noteOn(check, 0)) + " = " + roll.total();
        int room = LONGEST - end.length();
        String line = "";
        for (int shown : FACES_SHOWN) {
            Writer text = new Writer(part -> part.equals(check) ? "" : reading.noteOn(part, shown)).add(root);
            line = Text.oneLine(text + roll.expression().writtenComment());
            if (line.length() <= room) {
                break;
            }
        }
        return Text.shorten(line, room) + end;
    }
}
