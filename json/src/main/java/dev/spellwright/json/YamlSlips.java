package dev.spellwright.json;

import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.control.Option;
import java.util.BitSet;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;

/** What typing and pasting do to YAML. What can only mean one thing is mended, and no line moves; the rest is named. */
final class YamlSlips {
    /** No-break and other fixed spaces, which look like spaces and which YAML takes for letters. */
    private static final String ODD = "\u00a0\u2000-\u200a\u202f\u205f\u3000";

    private static final Pattern ODD_SPACE = Pattern.compile("[" + ODD + "]");
    private static final String KEY = "(?:(?:[\\p{L}0-9 _'-]{1,200}|\"[^\"\n]{1,200}\"):[ " + ODD + "]+)?";
    private static final Pattern HEAD = Pattern.compile("^[- " + ODD + "]*" + KEY);
    private static final Pattern IN_BRACKETS =
            Pattern.compile("[{\\[,][ " + ODD + "]*" + KEY + "|[}\\]][ " + ODD + "]+");

    private static final Pattern FENCE = Pattern.compile(" *(?:```|~~~)[`~]* *[A-Za-z]* *");
    private static final Pattern TIGHT_KEY = Pattern.compile("[- ]*([\\p{L}0-9_]+):[^ \t:][^:]*");
    private static final Pattern TAB_INDENT = Pattern.compile("[- ]*\t.*");

    private YamlSlips() {}

    /** Without a Markdown fence round it, and with plain spaces wherever a space is layout and not text. */
    static String mended(String text) {
        boolean odd = ODD_SPACE.matcher(text).find();
        if (!odd && !text.contains("```") && !text.contains("~~~")) {
            return text;
        }
        String[] lines = text.split("\n", -1);
        unfence(lines);
        String bare = String.join("\n", lines);
        return odd ? respaced(lines, verbatim(bare)) : bare;
    }

    private static void unfence(String[] lines) {
        int first = 0;
        int last = lines.length - 1;
        while (first < last && plain(lines[first]).trim().isEmpty()) {
            first++;
        }
        while (last > first && plain(lines[last]).trim().isEmpty()) {
            last--;
        }
        // An indented fence at the end belongs to a block of text, unless the first is indented as far.
        int indent = isFence(lines[first]) ? indentOf(lines[first]) : 0;
        for (int end : new int[] {first, last}) {
            lines[end] = isFence(lines[end]) && indentOf(lines[end]) <= indent ? "" : lines[end];
        }
    }

    private static boolean isFence(String line) {
        return FENCE.matcher(plain(line)).matches();
    }

    private static int indentOf(String line) {
        return Math.max(line.indexOf('`'), line.indexOf('~'));
    }

    private static String plain(String text) {
        return ODD_SPACE.matcher(text).replaceAll(" ");
    }

    /** The code points inside quotes and blocks of text, as far as the parser gets. */
    private static BitSet verbatim(String text) {
        BitSet inside = new BitSet();
        try {
            for (Parser in = YamlTree.parser(text); in.hasNext(); ) {
                if (in.next() instanceof ScalarEvent scalar && !scalar.isPlain()) {
                    inside.set(
                            scalar.getStartMark().map(Mark::getIndex).orElse(0),
                            scalar.getEndMark().map(Mark::getIndex).orElse(0));
                }
            }
            return inside;
        } catch (YamlEngineException | IllegalArgumentException stoppedByASlip) {
            return inside;
        }
    }

    private static String respaced(String[] lines, BitSet verbatim) {
        StringBuilder text = new StringBuilder();
        int codePoint = 0;
        for (String line : lines) {
            String spaced = plain(line);
            BitSet layout = layoutOf(line);
            for (int i = 0; i < line.length(); i++) {
                text.append((layout.get(i) && !verbatim.get(codePoint) ? spaced : line).charAt(i));
                codePoint += Character.isHighSurrogate(line.charAt(i)) ? 0 : 1;
            }
            text.append('\n');
            codePoint++;
        }
        return text.substring(0, text.length() - 1);
    }

    /** The indentation, what follows the key, and the gaps of a value in brackets. */
    private static BitSet layoutOf(String line) {
        BitSet layout = new BitSet();
        Matcher head = HEAD.matcher(line);
        int value = head.find() ? head.end() : 0;
        layout.set(0, value);
        if (line.startsWith("{", value) || line.startsWith("[", value)) {
            for (Matcher gap = IN_BRACKETS.matcher(line); gap.find(); ) {
                layout.set(gap.start(), gap.end());
            }
        }
        return layout;
    }

    /** The line and the cause of a parser's complaint, which often comes a line or more after the slip. */
    static Tuple2<Integer, String> explain(String text, MarkedYamlEngineException complaint, int lineRead) {
        String[] lines = text.split("\n", -1);
        String context = String.valueOf(complaint.getContext());
        boolean unfinished = context.contains("simple key") || context.contains("quoted scalar");
        int at = (unfinished ? complaint.getContextMark() : complaint.getProblemMark())
                .map(Mark::getLine)
                .orElse(lineRead - 1);
        int last = Math.min(at, lines.length - 1);
        int before = Math.max(0, last - 1);
        while (before > 0 && lines[before].trim().isEmpty()) {
            before--;
        }
        for (int i = 0; i < lines.length; i++) {
            if (isFence(lines[i]) && indentOf(lines[i]) == 0) {
                return Tuple.of(i + 1, "this line is a Markdown fence. Keep only what stands between the fences");
            }
        }
        // Only a line that runs on into the next one is to blame for it.
        boolean runsOn = complaint.getProblem().startsWith("mapping values");
        for (int i : runsOn ? new int[] {before, last} : new int[] {last}) {
            Option<String> slip = slipIn(lines[i]);
            if (slip.isDefined()) {
                return Tuple.of(i + 1, slip.get());
            }
        }
        return Tuple.of(
                at + 1,
                complaint.getProblem()
                        + (context.contains("quoted scalar")
                                ? ", in the quoted text that starts here. Check its closing quote and any backslash"
                                : ". Check the indentation, use plain spaces, and put quotes round text with a brace or a colon"));
    }

    private static Option<String> slipIn(String line) {
        Matcher tight = TIGHT_KEY.matcher(line);
        Matcher odd = ODD_SPACE.matcher(line);
        if (TAB_INDENT.matcher(line).matches()) {
            return Option.some("this line is indented with a tab. Use plain spaces");
        } else if (tight.matches()) {
            return Option.some("the colon after " + tight.group(1) + " needs a space after it");
        }
        return Option.when(
                odd.find(),
                () -> String.format(
                        Locale.ROOT,
                        "this line has a no-break or other special space, U+%04X. Use a plain space, and put quotes round text with a colon",
                        (int) odd.group().charAt(0)));
    }
}
