package dev.spellwright.json;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.text.Text;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One value in a document, which knows where it stands so that a refusal can point at it. Jackson's own binder and tree
 * are not used: they need reflection, and cannot give the line of a value that a constructor rejects.
 */
final class Node {
    enum Kind {
        OBJECT,
        LIST,
        SCALAR,
        /** A spreadsheet's text, which may be one value or a list of them. */
        CELL,
        NULL,
        /** Nothing was typed after a key. */
        BLANK
    }

    private static final int QUOTED_LENGTH = 60;

    private final @Nullable Node parent;

    /** At the top, the name of the file. */
    private final String key;

    private final int index;
    private final int line;
    private final Kind kind;

    /** A scalar as it was written, so that a name such as 007 keeps its zeros. */
    private String text = "";

    private @Nullable String unfolded;
    private Iterable<Node> children = List.of();

    Node(@Nullable Node parent, String key, int index, int line, Kind kind) {
        this.parent = parent;
        this.key = key;
        this.index = index;
        this.line = line;
        this.kind = kind;
    }

    @CanIgnoreReturnValue
    Node holding(String scalar) {
        text = scalar;
        return this;
    }

    /** Gives a scalar the line breaks that YAML folded out of it. */
    void typedAs(String lines) {
        unfolded = lines;
    }

    @CanIgnoreReturnValue
    Node holding(Iterable<Node> values) {
        children = values;
        return this;
    }

    /** This object as it would be with only some of its entries. */
    Node with(Iterable<Node> entries) {
        return new Node(parent, key, index, line, Kind.OBJECT).holding(entries);
    }

    String file() {
        return parent == null ? key : parent.file();
    }

    String key() {
        return key;
    }

    int line() {
        return line;
    }

    Kind kind() {
        return kind;
    }

    boolean isScalar() {
        return kind == Kind.SCALAR || kind == Kind.CELL;
    }

    String scalar(String expected) {
        if (!isScalar()) {
            throw wrong(expected);
        }
        return text;
    }

    Option<String> unfolded() {
        return Option.of(unfolded);
    }

    Iterable<Node> elements() {
        if (kind != Kind.CELL) {
            return childrenOf(Kind.LIST, "a list");
        }
        List<Node> parts = new ArrayList<>();
        for (String part : text.split("[,;\n]", -1)) {
            if (!Text.fold(part).isEmpty()) {
                parts.add(new Node(this, "", parts.size(), line, Kind.SCALAR).holding(part.trim()));
            }
        }
        return parts;
    }

    Iterable<Node> entries() {
        return childrenOf(Kind.OBJECT, "keys with values");
    }

    private Iterable<Node> childrenOf(Kind wanted, String expected) {
        if (kind != wanted && (kind != Kind.BLANK || parent == null || parent.kind == Kind.LIST)) {
            throw wrong(expected);
        }
        return children;
    }

    /** The value under a key, however the key is spelt. */
    @Nullable
    Node find(String wanted) {
        for (Node child : entries()) {
            if (Words.same(child.key, wanted)) {
                return child;
            }
        }
        return null;
    }

    Node get(String wanted) {
        Node child = find(wanted);
        if (child == null) {
            throw refuse(JsonReason.MISSING_KEY, wanted);
        }
        return child;
    }

    /** Makes this node's value, and points any objection of the rules at the key that it names. */
    <T> T make(Supplier<T> constructor) {
        try {
            return constructor.get();
        } catch (IllegalArgumentException e) {
            Node culprit =
                    e instanceof InvalidValueException invalid && kind == Kind.OBJECT ? find(invalid.field()) : null;
            throw (culprit == null ? this : culprit).impossible(String.valueOf(e.getMessage()));
        }
    }

    Unreadable impossible(String problem) {
        return refuse(JsonReason.IMPOSSIBLE_VALUE, problem.endsWith(".") ? problem : problem + ".");
    }

    Unreadable wrong(String expected) {
        String found = switch (kind) {
            case OBJECT -> "keys with values (text that starts with a brace needs quotes)";
            case LIST -> "a list";
            case SCALAR, CELL -> '"' + Text.shorten(text, QUOTED_LENGTH) + '"';
            case NULL, BLANK -> "no value";
        };
        return refuse(JsonReason.WRONG_VALUE, expected, found);
    }

    /** A refusal whose template starts with the file, line and path. */
    Unreadable refuse(JsonReason reason, Object... details) {
        Object[] all = io.vavr.collection.List.<Object>of(file(), line, path())
                .appendAll(List.of(details))
                .toJavaArray();
        return new Unreadable(io.vavr.collection.List.of(reason.refuse(all)), Option.some(this));
    }

    private String path() {
        if (parent == null) {
            return "$";
        }
        return parent.path()
                + (parent.kind == Kind.OBJECT ? "." + Text.shorten(key, QUOTED_LENGTH) : "[" + index + "]");
    }
}
