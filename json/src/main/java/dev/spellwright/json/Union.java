package dev.spellwright.json;

import dev.spellwright.core.Action;
import dev.spellwright.core.Event;
import dev.spellwright.core.InvalidValueException;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.function.Function;
import tools.jackson.core.JsonGenerator;

/**
 * Objects of several kinds, told apart by the word under a tag: {@code "action": "end turn"}.
 *
 * @param <T> what the kinds have in common
 */
public final class Union<T> extends Shape<T> {
    /** A kind is written as its word, and also read by its short word if that is no other's. */
    record Kind<C>(String word, String shortWord, Class<C> type, Shape<C> shape) {
        void writeKeys(Object value, JsonGenerator out) {
            shape.writeKeys(type.cast(value), out);
        }
    }

    private final String tag;
    final Array<Kind<? extends T>> kinds;

    private Union(String tag, Array<Kind<? extends T>> kinds) {
        this.tag = tag;
        this.kinds = kinds;
    }

    /** No kinds yet, under a tag of your own such as "kind". */
    public static <T> Union<T> tagged(String tag) {
        return new Union<>(tag, Array.empty());
    }

    /** No actions yet. A format adds those that play in every system. */
    public static Union<Action<?, ?>> actions() {
        return tagged("action");
    }

    /** No events yet. A format adds those that happen in every system. */
    public static Union<Event> events() {
        return tagged("event");
    }

    /** This union with one more kind, whose shape must be an object. */
    public <C extends T> Union<T> with(String word, Class<C> type, Shape<C> shape) {
        return with(new Kind<>(word, word, type, shape));
    }

    private Union<T> with(Kind<? extends T> kind) {
        if (!kind.shape.isObject() || kind.shape.keys().exists(key -> Words.same(key, tag))) {
            throw new InvalidValueException(kind.word, "must be an object with no key named " + tag);
        }
        if (has(kind.word)) {
            throw new InvalidValueException("types", "must have distinct names, but two are " + kind.word);
        }
        return new Union<>(tag, kinds.append(kind));
    }

    private boolean has(String word) {
        String folded = Words.fold(word);
        return kinds.exists(kind -> Words.fold(kind.word).equals(folded));
    }

    /** With core's kinds, which give way to a system's own of the same word. */
    Union<T> withShared(Union<T> shared) {
        return plus(shared, word -> has(word) ? "core." + word : word);
    }

    /** With a host's kinds, each under its owner's name so that no system, now or later, can have its word. */
    Union<T> withOwned(String owner, Union<T> owned) {
        return plus(owned, word -> owner + "." + word);
    }

    private Union<T> plus(Union<T> more, Function<String, String> word) {
        return more.kinds.foldLeft(this, (all, kind) -> all.with(renamed(kind, word.apply(kind.word))));
    }

    private static <C> Kind<C> renamed(Kind<C> kind, String word) {
        return new Kind<>(word, kind.word, kind.type, kind.shape);
    }

    @Override
    T read(Node node, Reading reading) {
        Node word = node.get(tag);
        Kind<? extends T> kind = kindOf(word);
        var rest = new ArrayList<Node>();
        for (Node entry : node.entries()) {
            if (entry != word) {
                rest.add(entry);
            }
        }
        try {
            return kind.shape.read(node.with(rest), reading);
        } catch (Unreadable e) {
            Node again =
                    List.ofAll(rest).find(entry -> Words.same(entry.key(), tag)).getOrNull();
            throw again == null ? e : again.refuse(JsonReason.REPEATED_KEY);
        }
    }

    private Kind<? extends T> kindOf(Node word) {
        String written = word.isScalar() ? word.scalar("a word") : "";
        return kinds.find(kind -> kind.word.equals(written)).getOrElse(() -> {
            Seq<Kind<? extends T>> meant = kinds.filter(kind -> Words.same(written, kind.shortWord));
            return meant.size() == 1 ? meant.head() : Words.choose(word, kinds.sortBy(Kind::word), Kind::word);
        });
    }

    @Override
    void write(T value, JsonGenerator out) {
        Kind<?> kind = kinds.find(each -> each.type.isInstance(value))
                .getOrElseThrow(() -> new InvalidValueException(
                        tag, "is not one of this format's, so give the format its type or its rules: " + value));
        out.writeStartObject();
        out.writeStringProperty(tag, kind.word);
        kind.writeKeys(value, out);
        out.writeEndObject();
    }
}
