package dev.spellwright.json;

import dev.spellwright.core.Named;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Spell;
import dev.spellwright.core.Time;
import io.vavr.Function3;
import io.vavr.Function4;
import io.vavr.Function5;
import io.vavr.Function6;
import io.vavr.Function7;
import io.vavr.Function8;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.SortedSet;
import io.vavr.collection.TreeSet;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import tools.jackson.core.JsonGenerator;

/**
 * How values of one type are read and written, stated once and with no reflection. A shape is immutable. When a function
 * that makes a value throws {@code IllegalArgumentException}, the document is refused with that message and its line.
 *
 * <pre>{@code
 * Shape<Hit> hit = Shape.of(Hit::new, TEXT.key("target", Hit::target), INT.key("damage", Hit::damage));
 * }</pre>
 *
 * @param <T> the value
 */
@SuppressWarnings("ClassInitializationDeadlock") // Subclasses are hidden, and only this class makes the first of each.
public abstract class Shape<T> {
    /** Any text, in quotes or not. */
    public static final Shape<String> TEXT = Scalars.text();

    /** A whole number. */
    public static final Shape<Integer> INT = Scalars.ints();

    /** A long whole number, written in quotes because JavaScript would round it. */
    public static final Shape<Long> LONG = Scalars.longs();

    /** True or false, or yes or no. */
    public static final Shape<Boolean> BOOLEAN = Scalars.booleans();

    /** Text that keeps the lines that it was typed on, where YAML would fold them into one. */
    public static final Shape<String> VERSE = Scalars.verse();

    /** A resource, by its name. */
    public static final Shape<Resource> RESOURCE = TEXT.as(Resource::new, Resource::name);

    /** Days and rounds. */
    public static final Shape<Time> TIME =
            of(Time::new, INT.key("days", Time::days, 0), INT.key("rounds", Time::rounds, 0));

    Shape() {}

    /** An enum's constants, given its {@code values()}, as lower-case words: {@code MAGIC_USER} is "magic user". */
    public static <E extends Enum<E>> Shape<E> words(E[] constants) {
        return words(List.of(constants), constant -> Words.of(constant.name()));
    }

    /** One of a few values, each written as a word. Words match in any letter case and spacing. */
    public static <T> Shape<T> words(Iterable<? extends T> values, Function<T, String> word) {
        return Scalars.words(Vector.ofAll(values), word);
    }

    /** A list of things with distinct names. */
    public static <T extends Named> Shape<Roster<T>> roster(Shape<T> element) {
        return Containers.each(element).as(Roster::ofAll, values -> values);
    }

    /** A list that is read as a sorted set. */
    public static <T extends Comparable<? super T>> Shape<SortedSet<T>> sortedSet(Shape<T> element) {
        return Containers.each(element).as(TreeSet::ofAll, values -> values);
    }

    /** A system's spell: in full, or by the name of one that was {@link #listing listed} or supplied to the format. */
    public static <P extends Spell> Shape<P> spell(Class<P> type, Shape<P> inFull) {
        return inFull.readBy(
                (node, reading) -> node.isScalar() ? reading.spellNamed(node, type) : inFull.read(node, reading));
    }

    /** A shape that is looked up at each use, for a type that holds itself. */
    public static <T> Shape<T> lazy(Supplier<Shape<T>> shape) {
        return new Custom<>(
                (node, reading) -> shape.get().read(node, reading),
                (value, out) -> shape.get().write(value, out));
    }

    /** Starts an object that is made by a builder, mutable or not. */
    public static <T, B> Built<T, B> built(Supplier<B> start, Function<B, T> build) {
        return new Built<>(start, build, Vector.empty());
    }

    /** An object with any number of keys, which are read and written in this order. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only read.
    public static <T> Shape<T> ofKeys(Function<Key.Values, T> make, Key<? super T, ?>... keys) {
        return new Keyed<>(List.of(keys), make);
    }

    /** An object with no keys. */
    public static <T> Shape<T> of(Supplier<T> make) {
        return ofKeys(values -> make.get());
    }

    /** An object with one key, made by a constructor that takes its value. */
    public static <T, A> Shape<T> of(Function<A, T> make, Key<? super T, A> a) {
        return ofKeys(v -> make.apply(v.get(a)), a);
    }

    /** An object with two keys, made by a constructor that takes their values in order. */
    public static <T, A, B> Shape<T> of(BiFunction<A, B, T> make, Key<? super T, A> a, Key<? super T, B> b) {
        return ofKeys(v -> make.apply(v.get(a), v.get(b)), a, b);
    }

    /** An object with three keys, made by a constructor that takes their values in order. */
    public static <T, A, B, C> Shape<T> of(
            Function3<A, B, C, T> make, Key<? super T, A> a, Key<? super T, B> b, Key<? super T, C> c) {
        return ofKeys(v -> make.apply(v.get(a), v.get(b), v.get(c)), a, b, c);
    }

    /** An object with four keys, made by a constructor that takes their values in order. */
    public static <T, A, B, C, D> Shape<T> of(
            Function4<A, B, C, D, T> make,
            Key<? super T, A> a,
            Key<? super T, B> b,
            Key<? super T, C> c,
            Key<? super T, D> d) {
        return ofKeys(v -> make.apply(v.get(a), v.get(b), v.get(c), v.get(d)), a, b, c, d);
    }

    /** An object with five keys, made by a constructor that takes their values in order. */
    public static <T, A, B, C, D, E> Shape<T> of(
            Function5<A, B, C, D, E, T> make,
            Key<? super T, A> a,
            Key<? super T, B> b,
            Key<? super T, C> c,
            Key<? super T, D> d,
            Key<? super T, E> e) {
        return ofKeys(v -> make.apply(v.get(a), v.get(b), v.get(c), v.get(d), v.get(e)), a, b, c, d, e);
    }

    /** An object with six keys, made by a constructor that takes their values in order. */
    public static <T, A, B, C, D, E, F> Shape<T> of(
            Function6<A, B, C, D, E, F, T> make,
            Key<? super T, A> a,
            Key<? super T, B> b,
            Key<? super T, C> c,
            Key<? super T, D> d,
            Key<? super T, E> e,
            Key<? super T, F> f) {
        return ofKeys(v -> make.apply(v.get(a), v.get(b), v.get(c), v.get(d), v.get(e), v.get(f)), a, b, c, d, e, f);
    }

    /** An object with seven keys, made by a constructor that takes their values in order. */
    public static <T, A, B, C, D, E, F, G> Shape<T> of(
            Function7<A, B, C, D, E, F, G, T> make,
            Key<? super T, A> a,
            Key<? super T, B> b,
            Key<? super T, C> c,
            Key<? super T, D> d,
            Key<? super T, E> e,
            Key<? super T, F> f,
            Key<? super T, G> g) {
        return ofKeys(
                v -> make.apply(v.get(a), v.get(b), v.get(c), v.get(d), v.get(e), v.get(f), v.get(g)),
                a,
                b,
                c,
                d,
                e,
                f,
                g);
    }

    /** An object with eight keys, made by a constructor that takes their values in order. */
    public static <T, A, B, C, D, E, F, G, H> Shape<T> of(
            Function8<A, B, C, D, E, F, G, H, T> make,
            Key<? super T, A> a,
            Key<? super T, B> b,
            Key<? super T, C> c,
            Key<? super T, D> d,
            Key<? super T, E> e,
            Key<? super T, F> f,
            Key<? super T, G> g,
            Key<? super T, H> h) {
        return ofKeys(
                v -> make.apply(v.get(a), v.get(b), v.get(c), v.get(d), v.get(e), v.get(f), v.get(g), v.get(h)),
                a,
                b,
                c,
                d,
                e,
                f,
                g,
                h);
    }

    /** A key that must be given. */
    public final <O> Key<O, T> key(String name, Function<O, T> get) {
        return Key.of(name, this, get, Option.none(), value -> true);
    }

    /** A key that may be left out. It is always written, so that saves outlive a change of the default. */
    public final <O> Key<O, T> key(String name, Function<O, T> get, T ifLeftOut) {
        return Key.of(name, this, get, Option.some(ifLeftOut), value -> true);
    }

    /** A key that is left out exactly when it has its usual value, such as an empty list. */
    public final <O> Key<O, T> unlessUsual(String name, Function<O, T> get, T usual) {
        return Key.of(name, this, get, Option.some(usual), value -> !value.equals(usual));
    }

    /** A key that is written when there is a value. Left out or {@code null}, it has none. */
    public final <O> Key<O, Option<T>> optional(String name, Function<O, Option<T>> get) {
        return Key.of(name, Containers.nullable(this), get, Option.some(Option.none()), Option::isDefined);
    }

    /** A key that may be given, and is never written. */
    public final Key<Object, Option<T>> readOnly(String name) {
        return optional(name, owner -> Option.none());
    }

    /** All the keys of this object, to stand among those of another: a spell with a few keys of your own. */
    public final <O> Key<O, T> inline(Function<O, T> get) {
        return Key.inline(this, get);
    }

    /** A list of these. */
    public final Shape<Seq<T>> list() {
        return Containers.each(this).as(List::ofAll, values -> values);
    }

    /** These under keys of the user's own, which are kept exactly as written. */
    public final Shape<SortedMap<String, T>> map() {
        return Containers.map(this);
    }

    /** Another type that is written as this one. */
    public final <U> Shape<U> as(Function<T, U> read, Function<U, T> write) {
        return withLine((value, line) -> read.apply(value), write);
    }

    /** Another type that is written as this one, and is told the line that it was read from. */
    final <U> Shape<U> withLine(BiFunction<T, Integer, U> read, Function<U, T> write) {
        return new Converted<>(this, write, (node, reading) -> {
            T value = read(node, reading);
            return node.make(() -> read.apply(value, node.line()));
        });
    }

    /** This shape, also reading a word as a value. */
    final Shape<T> alsoReading(String word, T value) {
        return readBy((node, reading) ->
                node.isScalar() && Words.same(node.scalar(word), word) ? value : read(node, reading));
    }

    /** This shape, but reading with another in saves and journals of a format before a version. Scenarios have no age. */
    public final Shape<T> before(int version, Shape<T> earlier) {
        return readBy((node, reading) -> (reading.version() < version ? earlier : this).read(node, reading));
    }

    /** A roster, or the name of a spreadsheet that holds it, whose spells later keys may give by name alone. */
    public static <T extends Named> Shape<Roster<T>> listing(Shape<T> element, Function<T, ? extends Spell> spell) {
        return Containers.listing(element, spell);
    }

    /** The names of this object's keys, in order. Other shapes have none. */
    Seq<String> keys() {
        return List.empty();
    }

    abstract T read(Node node, Reading reading);

    abstract void write(T value, JsonGenerator out);

    /** Whether it has fixed keys, and so can be inlined or be a kind in a union. */
    boolean isObject() {
        return false;
    }

    void writeKeys(T value, JsonGenerator out) {
        throw new IllegalStateException("Only an object has keys");
    }

    /** The shape of a later state of a value, which may leave out whatever has not changed. */
    Shape<T> since(T before) {
        return this;
    }

    /** A key that is always written, and whose default is not known until the rest has been read. */
    final <O> Key<O, Option<T>> defaulted(String name, Function<O, T> get) {
        return this.<Option<T>>as(Option::some, Option::get).key(name, get.andThen(Option::some), Option.none());
    }

    final Shape<T> readBy(BiFunction<Node, Reading, T> reader) {
        return new Converted<>(this, value -> value, reader);
    }
}
