package dev.spellwright.json;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.text.Text;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The shapes of single values. Each is read by its text, whether or not it was in quotes. */
final class Scalars {
    private static final Pattern WHOLE = Pattern.compile("([-+]?[0-9]{1,30})(\\.0{1,9})?");
    private static final String HOST = "host";

    private Scalars() {}

    static Shape<String> text() {
        return new Custom<>((node, reading) -> node.scalar("text"), (value, out) -> out.writeString(value));
    }

    /** A value that prints as its parser reads it. */
    static <T> Shape<T> parsed(Function<String, Either<Refusal, T>> parse) {
        return text().as(text -> parse.apply(text).getOrElseThrow(Refusal::toException), Object::toString);
    }

    static Shape<String> verse() {
        return new Custom<>(
                (node, reading) ->
                        node.unfolded().filter(Scalars::breaksAreMeant).getOrElse(() -> node.scalar("text")),
                (value, out) -> out.writeString(value));
    }

    /** Where slashes part the lines, a break is only a long line wrapped, unless it falls between whole couplets. */
    private static boolean breaksAreMeant(String typed) {
        Seq<Integer> slashes = List.of(typed.split("\n", -1))
                .filter(line -> !line.trim().isEmpty())
                .map(line -> line.split("(?<![\\p{L}\\p{Nd}])/|/(?![\\p{L}\\p{Nd}])", -1).length - 1);
        return slashes.forAll(count -> count == 0) || slashes.forAll(count -> count % 2 == 1);
    }

    static Shape<Integer> ints() {
        return new Custom<>(
                (node, reading) -> whole(node, Integer::valueOf), (value, out) -> out.writeNumber(value.intValue()));
    }

    static Shape<Long> longs() {
        return new Custom<>(
                (node, reading) -> whole(node, Long::valueOf), (value, out) -> out.writeString(value.toString()));
    }

    static Shape<Boolean> booleans() {
        return new Custom<>(
                (node, reading) -> switch (Words.fold(node.scalar("true or false"))) {
                    case "true", "yes" -> true;
                    case "false", "no" -> false;
                    default -> throw node.wrong("true or false");
                },
                (value, out) -> out.writeBoolean(value));
    }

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

    static <T> Shape<T> words(Seq<T> values, Function<T, String> word) {
        Seq<String> words = values.map(word);
        return new Custom<>(
                (node, reading) -> values.get(words.indexOf(Words.choose(node, words, each -> each))),
                (value, out) -> out.writeString(words.get(values.indexOfOption(value)
                        .getOrElseThrow(() -> new InvalidValueException("value", "has no word: " + value)))));
    }

    /**
     * A shape with the word "host" for values that cannot be saved. That word reads as what was supplied, or is refused
     * with a message that names the part and the method that supplies it.
     */
    static <T> Shape<T> orHost(
            Shape<T> saved, Predicate<T> isHosts, Function<Reading, Option<T>> supplied, String part, String method) {
        return new Custom<>(
                (node, reading) -> node.isScalar() && Words.same(node.scalar(HOST), HOST)
                        ? supplied.apply(reading)
                                .getOrElseThrow(() -> node.refuse(JsonReason.HOST_PART_NEEDED, part, method))
                        : saved.read(node, reading),
                (value, out) -> {
                    if (isHosts.test(value)) {
                        out.writeString(HOST);
                    } else {
                        saved.write(value, out);
                    }
                });
    }
}
