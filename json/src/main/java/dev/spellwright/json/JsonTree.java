package dev.spellwright.json;

import io.vavr.collection.Iterator;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** From JSON text to nodes, by Jackson's parser. */
final class JsonTree {
    /** Whatever can be written can be read back, so only the document's own length limits a key or a string. */
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNameLength(Document.MAX_LENGTH)
                    .maxStringLength(Document.MAX_LENGTH)
                    .build())
            .build();

    /** A longer list, such as a journal's steps, is at first only checked, and later read an element at a time. */
    private static final int LONG_LIST = 1_024;

    private static final int SHARED_LENGTH = 32;
    private static final int MOST_SHARED = 10_000;

    private final String file;
    private final String text;
    // Where in the text the parser starts.
    private final int start;
    private final int firstLine;
    private final JsonParser in;

    /** Most values in a save are a few short words over and over. Sharing them halves its memory. */
    private final Map<String, String> shortTexts = new HashMap<>();

    private JsonTree(String file, String text, int start, int firstLine) {
        this.file = file;
        this.text = text;
        this.start = start;
        this.firstLine = firstLine;
        StringReader reader = new StringReader(text);
        Try.of(() -> reader.skip(start)).get();
        this.in = JSON.createParser(ObjectReadContext.empty(), reader);
    }

    static Node parse(String file, String text) {
        JsonTree tree = new JsonTree(file, text, 0, 1);
        try (JsonParser in = tree.in) {
            try {
                in.nextToken();
                Node root = tree.node(null, file, 0, tree.line(), 0);
                if (in.nextToken() != null) {
                    throw tree.malformed(tree.line(), "more follows the end of the document");
                }
                return root;
            } catch (JacksonException e) {
                // Jackson's asides speak of its own settings and source objects.
                throw tree.malformed(
                        Math.max(1, in.currentLocation().getLineNr()),
                        String.valueOf(e.getOriginalMessage())
                                .replaceFirst(
                                        "(?s)( \\((start marker|for \\w+ starting|not recognized)|: enable ).*", ""));
            }
        }
    }

    private Node node(@Nullable Node parent, String key, int index, int line, int depth) {
        JsonToken token = in.currentToken();
        if (token == null || token == JsonToken.VALUE_NULL) {
            return new Node(parent, key, index, line, Node.Kind.NULL);
        }
        if (token.isScalarValue()) {
            return new Node(parent, key, index, line, Node.Kind.SCALAR).holding(shared(in.getString()));
        }
        Documents.checkDepth(file, line, depth);
        boolean object = token == JsonToken.START_OBJECT;
        Node node = new Node(parent, key, index, line, object ? Node.Kind.OBJECT : Node.Kind.LIST);
        TokenStreamLocation opening = in.currentTokenLocation();
        var children = new ArrayList<Node>(2);
        for (token = in.nextToken(); token != null && !token.isStructEnd(); token = in.nextToken()) {
            if (!object && children.size() == LONG_LIST) {
                checkRest(depth);
                return node.holding(() -> elementsOf(node, opening, depth));
            }
            String childKey = object ? in.currentName() : "";
            int childLine = line();
            if (object) {
                in.nextToken();
            }
            children.add(node(node, childKey, children.size(), childLine, depth + 1));
        }
        return node.holding(children);
    }

    /** Passes over the rest of a list. */
    private void checkRest(int depth) {
        int inside = depth + 1;
        for (JsonToken token = in.currentToken(); token != null; token = in.nextToken()) {
            if (token.isStructStart()) {
                Documents.checkDepth(file, line(), inside++);
            } else if (token.isStructEnd() && --inside == depth) {
                return;
            }
        }
    }

    /** Parses a list again, whose text is known to be sound. */
    private Iterator<Node> elementsOf(Node list, TokenStreamLocation opening, int depth) {
        JsonTree again = new JsonTree(file, text, start + (int) opening.getCharOffset(), lineOf(opening));
        again.in.nextToken();
        return Iterator.from(0)
                .map(i -> Option.when(
                        again.in.nextToken() != JsonToken.END_ARRAY,
                        () -> again.node(list, "", i, again.line(), depth + 1)))
                .takeWhile(Option::isDefined)
                .map(Option::get);
    }

    private String shared(String value) {
        if (value.length() > SHARED_LENGTH) {
            return value;
        }
        return shortTexts.size() < MOST_SHARED
                ? shortTexts.computeIfAbsent(value, same -> same)
                : shortTexts.getOrDefault(value, value);
    }

    private int line() {
        return lineOf(in.currentTokenLocation());
    }

    private int lineOf(TokenStreamLocation place) {
        return firstLine + Math.max(0, place.getLineNr() - 1);
    }

    private Unreadable malformed(int line, String cause) {
        return new Unreadable(JsonReason.MALFORMED_DOCUMENT.refuse(file, line, Document.Syntax.JSON, cause + "."));
    }
}
