package dev.spellwright.core.notation;

import dev.spellwright.core.text.Text;
import io.vavr.collection.Seq;
import java.util.Iterator;

/** A roll as one short line, which gives up faces, and then the end of the expression, but never the total. */
final class ChatLine {
    private static final int MAX_LENGTH = 199;

    /** How many faces of each term to show, tried in turn. More than the first could never fit. */
    private static final int[] FACES_SHOWN = {66, 20, 10, 3, 0};

    private ChatLine() {}

    static String of(ExpressionRoll roll) {
        String total = " = " + roll.total();
        int room = MAX_LENGTH - total.length();
        Seq<TermRoll> terms = roll.terms();
        String line = "";
        for (int shown : FACES_SHOWN) {
            StringBuilder text = new StringBuilder();
            Iterator<TermRoll> remaining = terms.iterator();
            roll.expression().root().write(text, () -> note(remaining.next().faces(), shown));
            line = Text.oneLine(text.toString());
            if (line.length() <= room) {
                break;
            }
        }
        return Text.shorten(line, room) + total;
    }

    private static String note(Seq<Face> faces, int shown) {
        if (shown == 0 || faces.isEmpty()) {
            return "";
        }
        String end = faces.size() > shown ? " and " + (faces.size() - shown) + " more)" : ")";
        return faces.take(shown).map(ChatLine::describe).mkString(" (", ", ", end);
    }

    private static String describe(Face face) {
        return face.shown()
                + switch (face.fate()) {
                    case KEPT, MISSED -> "";
                    case DROPPED -> " dropped";
                    case REROLLED -> " rerolled";
                    case EXPLODED -> "!";
                    case CLAMPED -> " as " + face.value();
                    case HIT -> " hit";
                };
    }
}
