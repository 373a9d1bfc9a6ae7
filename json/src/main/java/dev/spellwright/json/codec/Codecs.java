package dev.spellwright.json.codec;

import dev.spellwright.core.Named;
import dev.spellwright.core.Roster;
import dev.spellwright.core.text.Text;
import dev.spellwright.json.JsonReason;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeMap;
import io.vavr.collection.TreeSet;
import io.vavr.collection.Vector;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The codecs of plain values and collections. A scalar is read by its text, whether or not it was in quotes. */
public final class Codecs {
    private static final Pattern WHOLE = Pattern.compile("([-+]?[0-9]{1,30})(\\.0{1,9})?");

    public static final Codec<String> TEXT =
            Codec.of((node, supplied) -> node.scalar("text"), (value, out) -> out.writeString(value));

    public static final Codec<Integer> INT = Codec.of(
            (node, supplied) -> whole(node, Integer::valueOf), (value, out) -> out.writeNumber(value.intValue()));

    /** In quotes, because JavaScript would round the number. */
    public static final Codec<Long> LONG =
            Codec.of((node, supplied) -> whole(node, Long::valueOf), (value, out) -> out.writeString(value.toString()));

    public static final Codec<Boolean> BOOLEAN = Codec.of(
            (node, supplied) -> switch (Words.fold(node.scalar("true or false"))) {
                case "true", "yes" -> true;
                case "false", "no" -> false;
                default -> throw node.wrong("true or false");
            },
            (value, out) -> out.writeBoolean(value));

    private Codecs() {}

    private static <N extends Number> N whole(Node node, Function<String, N> parse) {
        String text = node.scalar("a whole number");
        if (isShortAndPlain(text)) {
            return parse.apply(text);
        }
        Matcher matcher = WHOLE.matcher(Text.fold(text).replace('−', '-'));
        if (!matcher.matches()) {
            throw node.wrong("a whole number");
        }
        try {
            return parse.apply(matcher.group(1));
        } catch (NumberFormatException e) {
            throw node.wrong("a whole number nearer to 0");
        }
    }

    /** As a save has nearly every number, and cannot overflow. */
    private static boolean isShortAndPlain(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return !text.isEmpty() && text.length() < 10;
    }

    /** An enum's constants, as lower-case words. */
    public static <E> Codec<E> constants(Class<E> type) {
        Seq<E> constants = Vector.of(type.getEnumConstants());
        Seq<String> words = constants.map(constant -> Words.of(((Enum<?>) constant).name()));
        Function<E, String> word = constant -> words.get(constants.indexOf(constant));
        return Codec.of(
                (node, supplied) -> Words.choose(node, constants, word),
                (value, out) -> out.writeString(word.apply(value)));
    }

    public static <T> Codec<Iterable<T>> each(Codec<T> element) {
        return Codec.of(
                (node, supplied) -> {
                    var values = new ArrayList<T>();
                    node.elements().forEach(child -> values.add(element.read(child, supplied)));
                    return values;
                },
                (values, out) -> {
                    out.writeStartArray();
                    values.forEach(value -> element.write(value, out));
                    out.writeEndArray();
                });
    }

    public static <T> Codec<Seq<T>> seq(Codec<T> element) {
        return each(element).as(List::ofAll, values -> values);
    }

    public static <T extends Comparable<? super T>> Codec<SortedSet<T>> sortedSet(Codec<T> element) {
        return each(element).as(TreeSet::ofAll, values -> values);
    }

    public static <T extends Named> Codec<Roster<T>> roster(Codec<T> element) {
        return each(element).as(Roster::ofAll, values -> values);
    }

    /**
     * Keys here are the user's own, so they are kept exactly as written. Jackson reads no key with half a surrogate pair,
     * as a nickname cut short may have, so a map with one is written as a list of keys and values.
     */
    public static <T> Codec<SortedMap<String, T>> map(Codec<T> value) {
        Form<Tuple2<String, T>> form = new Form<>();
        var key = form.required("key", TEXT, Tuple2::_1);
        var content = form.required("value", value, Tuple2::_2);
        Codec<Tuple2<String, T>> pair = form.making(given -> Tuple.of(key.in(given), content.in(given)));
        return Codec.of(
                (node, supplied) -> {
                    SortedMap<String, T> map = TreeMap.empty();
                    for (Node child : (node.kind() == Node.Kind.LIST) ? node.elements() : node.entries()) {
                        var entry = (node.kind() == Node.Kind.LIST)
                                ? pair.read(child, supplied)
                                : Tuple.of(child.key(), value.read(child, supplied));
                        if (map.containsKey(entry._1)) {
                            throw child.refuse(JsonReason.REPEATED_KEY);
                        }
                        map = map.put(entry);
                    }
                    return map;
                },
                (map, out) -> {
                    if (map.exists(entry -> !StandardCharsets.UTF_8.newEncoder().canEncode(entry._1))) {
                        each(pair).write(map, out);
                    } else {
                        out.writeStartObject();
                        map.forEach((name, each) -> value.write(each, out.writeName(name)));
                        out.writeEndObject();
                    }
                });
    }
}
