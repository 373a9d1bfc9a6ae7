package dev.spellwright.json.codec;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.text.Text;
import dev.spellwright.json.JsonReason;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One value in a document, which knows where it stands so that a refusal can point at it. */
public final class Node {
    enum Kind {
        OBJECT,
        LIST,
        SCALAR,
        NOTHING
    }

    private static final int QUOTED_LENGTH = 60;

    private final @Nullable Node parent;

    /** At the top, the name of the file. */
    private final String key;

    private final int line;
    private final Kind kind;
    /** A scalar as it was written, so that a name such as 007 keeps its zeros. */
    private final String text;

    private final List<Node> children;

    Node(@Nullable Node parent, String key, int line, Kind kind, String text) {

        this.parent = parent;
        this.key = key;
        this.line = line;
        this.kind = kind;
        this.text = text;
        this.children = kind == Kind.OBJECT || kind == Kind.LIST ? new ArrayList<>() : List.of();
        if (parent != null) {
            parent.children.add(this);
        }
    }

    public static Node emptyList() {
        return new Node(null, "", 1, Kind.LIST, "");
    }

    public String file() {
        return parent == null ? key : parent.file();
    }

    public String key() {
        return key;
    }

    public boolean isScalar() {
        return kind == Kind.SCALAR;
    }

    boolean isList() {
        return kind == Kind.LIST;
    }

    public String scalar(String expected) {
        expect(Kind.SCALAR, expected);
        return text;
    }

    public List<Node> elements() {
        expect(Kind.LIST, "a list");
        return children;
    }

    public List<Node> entries() {
        expect(Kind.OBJECT, "keys with values");
        return children;
    }

    /** The value under a key, however the key is spelt. */
    public @Nullable Node find(String wanted) {
        for (Node child : entries()) {
            if (Words.same(child.key, wanted)) {
                return child;
            }
        }
        return null;
    }

    public Node get(String wanted) {
        Node child = find(wanted);
        if (child == null) {
            throw refuse(JsonReason.MISSING_KEY, wanted);
        }
        return child;
    }

    /** Makes this node's value, and points any objection of the rules at the key that it names. */
    public <T> T make(Supplier<T> constructor) {
        try {
            return constructor.get();
        } catch (IllegalArgumentException e) {
            Node culprit =
                    e instanceof InvalidValueException invalid && kind == Kind.OBJECT ? find(invalid.field()) : null;
            throw (culprit == null ? this : culprit).impossible(String.valueOf(e.getMessage()));
        }
    }

    public Unreadable impossible(String problem) {
        return refuse(JsonReason.IMPOSSIBLE_VALUE, problem.endsWith(".") ? problem : problem + ".");
    }

    public Unreadable wrong(String expected) {
        String found = switch (kind) {
            case OBJECT -> "keys with values (text that starts with a brace needs quotes)";
            case LIST -> "a list";
            case SCALAR -> '"' + Text.shorten(text, QUOTED_LENGTH) + '"';
            case NOTHING -> "no value";
        };
        return refuse(JsonReason.WRONG_VALUE, expected, found);
    }

    /** A refusal whose template starts with the file, line and path. */
    public Unreadable refuse(JsonReason reason, Object... details) {
        List<Object> all = new ArrayList<>(List.of(file(), line, path()));
        all.addAll(List.of(details));
        Refusal refusal = reason.refuse(all.toArray());
        return new Unreadable(refusal);
    }

    private void expect(Kind wanted, String expected) {
        if (kind != wanted) {
            throw wrong(expected);
        }
    }

    private String path() {
        if (parent == null) {
            return "$";
        }
        return parent.path()
                + (parent.kind == Kind.LIST
                        ? "[" + parent.children.indexOf(this) + "]"
                        : "." + Text.shorten(key, QUOTED_LENGTH));
    }
}
