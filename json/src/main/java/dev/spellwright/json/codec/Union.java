package dev.spellwright.json.codec;

import dev.spellwright.core.InvalidValueException;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import tools.jackson.core.JsonGenerator;

/** The records of some sealed types, told apart by a tag: {@code EndTurn} is written {@code "action": "end turn"}. */
final class Union<T> implements Codec<T> {
    private record Case<C>(String word, Class<C> type, Shape<C, ?> shape) {
        void writeKeys(Object value, JsonGenerator out) {
            shape.writeKeys(type.cast(value), out);
        }
    }

    private final Class<T> type;
    private final String tag;
    private final Seq<Case<?>> cases;

    Union(Class<T> type, String tag, Seq<Class<?>> roots, Registry registry) {
        this.type = type;
        this.tag = tag;
        this.cases = Vector.ofAll(roots.flatMap(Union::leaves).distinct())
                .<Case<?>>map(leaf -> caseOf(leaf, registry))
                .sortBy(Case::word);
        if (cases.distinctBy(Case::word).size() < cases.size() || cases.exists(each -> each.shape.indexOf(tag) >= 0)) {
            throw new InvalidValueException(
                    "types", "must have distinct names and no component named " + tag + ": " + roots);
        }
    }

    private static <C> Case<C> caseOf(Class<C> leaf, Registry registry) {
        return new Case<>(registry.wordFor(leaf), leaf, registry.shape(leaf));
    }

    private static Seq<Class<?>> leaves(Class<?> type) {
        return type.isSealed() ? List.of(type.getPermittedSubclasses()).flatMap(Union::leaves) : List.of(type);
    }

    @Override
    public T read(Node node, Supplied supplied) {
        Node word = node.get(tag);
        return type.cast(Words.choose(word, cases, Case::word).shape.read(node, supplied, word));
    }

    @Override
    public void write(T value, JsonGenerator out) {
        Case<?> found = cases.find(each -> each.type.isInstance(value))
                .getOrElseThrow(() -> new InvalidValueException(tag, "is not one of this format's: " + value));
        out.writeStartObject();
        out.writeStringProperty(tag, found.word);
        found.writeKeys(value, out);
        out.writeEndObject();
    }
}
