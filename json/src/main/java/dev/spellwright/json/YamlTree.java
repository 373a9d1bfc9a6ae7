package dev.spellwright.json;

import java.util.ArrayList;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.MappingStartEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** From YAML text to nodes, by SnakeYAML's parser. */
final class YamlTree {
    private static final Pattern NULL = Pattern.compile("~|null|Null|NULL");

    private final String file;
    private final String text;
    private final Parser in;

    /** The last place looked up in the text: marks count code points, and come in order. */
    private int codePoints;

    private int chars;
    private int line = 1;

    private YamlTree(String file, String text) {
        this.file = file;
        this.text = text;
        this.in = parser(text);
    }

    static Parser parser(String text) {
        // In one buffer, since the scanner copies a long value again for each buffer that it spans.
        LoadSettings settings = LoadSettings.builder()
                .setBufferSize(text.length() + 1)
                .setCodePointLimit(Document.MAX_LENGTH * 2)
                .build();
        return new ParserImpl(settings, new StreamReader(settings, text));
    }

    static Node parse(String file, String text) {
        YamlTree tree =
                new YamlTree(file, YamlSlips.mended(text.replace("\r\n", "\n").replace('\r', '\n')));
        tree.checkCharacters();
        try {
            return tree.root();
        } catch (MarkedYamlEngineException e) {
            throw YamlSlips.explain(tree.text, e, tree.line).apply(tree::malformed);
        } catch (YamlEngineException | IllegalArgumentException e) {
            // The scanner lets the second out on an escape that names no character.
            throw tree.malformed(tree.line, String.valueOf(e.getMessage()));
        }
    }

    /** The parser checks a whole buffer before it counts any lines. */
    private void checkCharacters() {
        int at = 1;
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            int c = text.codePointAt(i);
            at += c == '\n' ? 1 : 0;
            if (!StreamReader.isPrintable(c)) {
                throw malformed(at, String.format(Locale.ROOT, "it has the control character U+%04X. Delete it", c));
            }
        }
    }

    /** An empty document, as before or after a spare {@code ---}, is passed over. */
    private Node root() {
        Node root = new Node(null, file, 0, 1, Node.Kind.BLANK);
        while (in.hasNext()) {
            if (next() instanceof DocumentStartEvent) {
                Event first = next();
                Node document = node(first, null, file, 0, line, 0);
                if (document.kind() != Node.Kind.BLANK) {
                    if (root.kind() != Node.Kind.BLANK) {
                        throw malformed(document.line(), "more follows the end of the document");
                    }
                    root = document;
                }
            }
        }
        return root;
    }

    private Event next() {
        Event event = in.next();
        line = event.getStartMark().map(mark -> mark.getLine() + 1).orElse(line);
        return event;
    }

    private Node node(Event event, @Nullable Node parent, String key, int index, int at, int depth) {
        if (event instanceof ScalarEvent scalar && scalar.getTag().isEmpty()) {
            return scalar(scalar, parent, key, index, at);
        }
        if (!(event instanceof CollectionStartEvent start) || start.getTag().isPresent()) {
            throw malformed(line, "a value that starts with * or ! needs quotes; aliases and tags are not read");
        }
        Documents.checkDepth(file, at, depth);
        boolean object = event instanceof MappingStartEvent;
        Node node = new Node(parent, key, index, at, object ? Node.Kind.OBJECT : Node.Kind.LIST);
        var children = new ArrayList<Node>(2);
        for (Event child = next(); !(child instanceof CollectionEndEvent); child = next()) {
            int childLine = line;
            String childKey = object ? key(child) : "";
            children.add(node(object ? next() : child, node, childKey, children.size(), childLine, depth + 1));
        }
        return node.holding(children);
    }

    private String key(Event event) {
        if (event instanceof ScalarEvent scalar && scalar.getTag().isEmpty()) {
            return scalar.getValue();
        }
        throw malformed(line, "a key must be plain text, so put quotes round text with a brace, a * or a !");
    }

    private Node scalar(ScalarEvent event, @Nullable Node parent, String key, int index, int at) {
        String value = event.getValue();
        if (event.isPlain() && (value.isEmpty() || NULL.matcher(value).matches())) {
            return new Node(parent, key, index, at, value.isEmpty() ? Node.Kind.BLANK : Node.Kind.NULL);
        }
        Node node = new Node(parent, key, index, at, Node.Kind.SCALAR).holding(value);
        if (event.getScalarStyle() != ScalarStyle.LITERAL
                && event.getEndMark().filter(end -> end.getLine() + 1 > line).isPresent()) {
            String source = text.substring(offset(event.getStartMark()), offset(event.getEndMark()));
            node.typedAs(unfolded(source, event.getScalarStyle(), value));
        }
        return node;
    }

    private int offset(Optional<Mark> mark) {
        int wanted = mark.map(Mark::getIndex).orElse(codePoints);
        chars = text.offsetByCodePoints(chars, wanted - codePoints);
        codePoints = wanted;
        return chars;
    }

    /** Folding turns each line break into a space, so put a break back where a typed line ends. */
    private static String unfolded(String source, ScalarStyle style, String folded) {
        if (style == ScalarStyle.FOLDED) {
            return source.substring(source.indexOf('\n') + 1).replaceAll("(?m)^[ \t]+", "");
        }
        // YAML keeps a break that an empty line follows.
        String spaced = source.replaceAll(style == ScalarStyle.DOUBLE_QUOTED ? "(?<!\\\\)\n\\s*" : "\n\\s*", "\n\n ");
        for (Parser again = parser("- " + spaced.replace("\n ", "\n  ")); again.hasNext(); ) {
            if (again.next() instanceof ScalarEvent scalar) {
                return scalar.getValue();
            }
        }
        return folded;
    }

    private Unreadable malformed(int at, String cause) {
        return new Unreadable(JsonReason.MALFORMED_DOCUMENT.refuse(file, at, Document.Syntax.YAML, cause + "."));
    }
}
