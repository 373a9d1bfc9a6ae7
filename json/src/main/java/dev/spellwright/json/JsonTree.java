package dev.spellwright.json;

import io.vavr.collection.Iterator;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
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

    private static final int SHARED_LENGTH = 32;
    private static final int MOST_SHARED = 10_000;

    private final String file;
    private final String text;
    private final JsonParser in;

    /** Most values in a save are a few short words over and over. Sharing them halves its memory. */
    private final Map<String, String> shortTexts = new HashMap<>();

    private JsonTree(String file, String text) {
        this.file = file;
        this.text = text;
        this.in = JSON.createParser(ObjectReadContext.empty(), text);
    }

    static Node parse(String file, String text) {
        JsonTree tree = new JsonTree(file, text);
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
        // A journal's steps are nearly all of it, so here they are only checked, and later read one at a time.
        boolean streamed = depth == 1 && !object && key.equals(Steps.KEY);
        var children = new ArrayList<Node>(2);
        for (token = in.nextToken(); token != null && !token.isStructEnd(); token = in.nextToken()) {
            String childKey = object ? in.currentName() : "";
            int childLine = line();
            if (object) {
                in.nextToken();
            }
            Node child = node(node, childKey, children.size(), childLine, depth + 1);
            if (!streamed) {
                children.add(child);
            }
        }
        return node.holding(streamed ? () -> new JsonTree(file, text).elementsOf(node, index) : children);
    }

    /** Parses the elements of a list again, given its place among the top entries. The text is known to be sound. */
    private Iterator<Node> elementsOf(Node list, int place) {
        in.nextToken();
        for (int i = 0; i <= place; i++) {
            in.nextToken();
            in.nextToken();
            if (i < place) {
                in.skipChildren();
            }
        }
        return Iterator.from(0)
                .map(i -> Option.when(in.nextToken() != JsonToken.END_ARRAY, () -> node(list, "", i, line(), 2)))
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
        return Math.max(1, in.currentTokenLocation().getLineNr());
    }

    private Unreadable malformed(int line, String cause) {
        return new Unreadable(JsonReason.MALFORMED_DOCUMENT.refuse(file, line, Document.Syntax.JSON, cause + "."));
    }
}
