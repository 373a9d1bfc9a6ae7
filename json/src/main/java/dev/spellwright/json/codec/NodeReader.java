package dev.spellwright.json.codec;

import dev.spellwright.json.Document;
import dev.spellwright.json.JsonReason;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.dataformat.yaml.YAMLFactory;
import tools.jackson.dataformat.yaml.YAMLParser;

/** From text to nodes, by Jackson's JSON or YAML parser. */
final class NodeReader {
    private static final String BYTE_ORDER_MARK = "\ufeff";

    /** Whatever can be written can be read back, so only the document's own length limits a key or a string. */
    private static final StreamReadConstraints LENGTHS = StreamReadConstraints.builder()
            .maxNameLength(Document.MAX_LENGTH)
            .maxStringLength(Document.MAX_LENGTH)
            .build();

    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS)
            .streamReadConstraints(LENGTHS)
            .build();

    private static final int SHARED_LENGTH = 8;

    private final Document document;
    private final JsonParser in;

    /** Most values in a save are a few short words over and over. Sharing them halves the memory of its nodes. */
    private final Map<String, String> shortTexts = new HashMap<>();

    private NodeReader(Document document, JsonParser in) {
        this.document = document;
        this.in = in;
    }

    static Node parse(Document document) {
        if (document.text().length() > Document.MAX_LENGTH) {
            throw new Unreadable(JsonReason.DOCUMENT_TOO_LARGE.refuse(document.name(), Document.MAX_LENGTH));
        }
        try (JsonParser in = open(document)) {
            try {
                in.nextToken();
                Node root = new NodeReader(document, in).node(null, document.name(), line(in), 0);
                if (in.nextToken() != null) {
                    throw malformed(document, line(in), "more follows the end of the document.");
                }
                return root;
            } catch (JacksonException | IllegalArgumentException e) {
                // The YAML scanner lets the second out on an escape that names no character.
                throw malformed(document, in, e);
            }
        }
    }

    private static JsonParser open(Document document) {
        String text = document.text().substring(document.text().startsWith(BYTE_ORDER_MARK) ? 1 : 0);
        if (document.syntax() == Document.Syntax.JSON) {
            return JSON.createParser(ObjectReadContext.empty(), text);
        }
        // In one buffer, since the scanner copies a long value again for each buffer that it spans.
        LoadSettings settings = LoadSettings.builder()
                .setBufferSize(text.length() + 1)
                .setCodePointLimit(Document.MAX_LENGTH)
                .build();
        return YAMLFactory.builder()
                .loadSettings(settings)
                // Shapes find repeated keys themselves, and give the path.
                .disable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .streamReadConstraints(LENGTHS)
                .build()
                .createParser(ObjectReadContext.empty(), text);
    }

    private Node node(@Nullable Node parent, String key, int line, int depth) {
        if (in instanceof YAMLParser yaml && (yaml.isCurrentAlias() || yaml.getRawTag() != null)) {
            throw malformed(
                    document, line(in), "a value that starts with * or ! needs quotes; aliases and tags are not read.");
        }
        JsonToken token = in.currentToken();
        if (token == null || token == JsonToken.VALUE_NULL) {
            return new Node(parent, key, line, Node.Kind.NOTHING, "");
        }
        if (token.isScalarValue()) {
            String text = in.getString();
            return new Node(
                    parent,
                    key,
                    line,
                    Node.Kind.SCALAR,
                    text.length() > SHARED_LENGTH ? text : shortTexts.computeIfAbsent(text, same -> same));
        }
        if (depth == Document.MAX_DEPTH) {
            throw new Unreadable(JsonReason.DOCUMENT_TOO_DEEP.refuse(document.name(), line, Document.MAX_DEPTH));
        }
        boolean object = token == JsonToken.START_OBJECT;
        Node node = new Node(parent, key, line, object ? Node.Kind.OBJECT : Node.Kind.LIST, "");
        for (token = in.nextToken(); token != null && !token.isStructEnd(); token = in.nextToken()) {
            String childKey = object ? in.currentName() : "";
            int childLine = line(in);
            if (object) {
                in.nextToken();
            }
            node(node, childKey, childLine, depth + 1);
        }
        return node;
    }

    private static int line(JsonParser in) {
        return Math.max(1, in.currentTokenLocation().getLineNr());
    }

    private static Unreadable malformed(Document document, JsonParser in, RuntimeException e) {
        if (e.getCause() instanceof MarkedYamlEngineException yaml) {
            int line = yaml.getProblemMark().map(mark -> mark.getLine() + 1).orElse(line(in));
            return malformed(
                    document,
                    line,
                    yaml.getProblem()
                            + ". Check the indentation, use plain spaces, and put quotes round text with a brace or a colon.");
        }
        String message =
                String.valueOf(e instanceof JacksonException json ? json.getOriginalMessage() : e.getMessage());
        // Jackson's asides speak of its own settings and source objects.
        String cause =
                message.replaceFirst("(?s)( \\((start marker|for \\w+ starting|not recognized)|: enable ).*", "");
        return malformed(document, Math.max(1, in.currentLocation().getLineNr()), cause + ".");
    }

    private static Unreadable malformed(Document document, int line, String cause) {
        return new Unreadable(JsonReason.MALFORMED_DOCUMENT.refuse(document.name(), line, document.syntax(), cause));
    }
}
