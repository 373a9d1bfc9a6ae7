package dev.spellwright.core;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.spellwright.core.rules.Require;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A game's own rules, to be put around any system by {@link Game#with}: house rules that come before the system's check,
 * actions of its own, and reactions to what happens. Rules of one kind apply in the order added. Each may depend only on
 * what it is handed, and may be called from any thread.
 *
 * <p>The name stands for the rules, as it does in a save: two sets with the same name and type of state are equal.
 *
 * @param <H> the game's own state, an immutable value with {@code equals} and {@code hashCode}, such as a record
 */
@CheckReturnValue
public final class GameRules<H> implements Named {
    /** Refuses an action, or gives the one to check in its place. */
    interface Gate<H> {
        Either<Refusal, Action<?, ?>> admit(TableView<H> table, Action<?, ?> action);
    }

    record Own<H, A>(Class<A> type, BiFunction<Table<H>, ? super A, Outcome> rule) {
        Outcome play(Table<H> table, Object action) {
            return rule.apply(table, type.cast(action));
        }
    }

    record Reaction<H, T>(
            Function<Result, ? extends Iterable<? extends T>> trigger, BiConsumer<Table<H>, ? super T> response) {}

    private final String name;
    private final Class<H> stateType;
    final List<Gate<H>> gates;
    final List<Own<H, ? extends HostAction>> actions;
    final List<BiFunction<TableView<H>, String, ? extends Iterable<? extends HostAction>>> offers;
    final List<BiFunction<TableView<H>, Result, Outcome>> rulings;
    final List<Reaction<H, ?>> reactions;

    /** Set once, on a copy that nobody else has yet. Adding a rule leaves it out. */
    private @Nullable Object terms;

    private GameRules(
            String name,
            Class<H> stateType,
            List<Gate<H>> gates,
            List<Own<H, ? extends HostAction>> actions,
            List<BiFunction<TableView<H>, String, ? extends Iterable<? extends HostAction>>> offers,
            List<BiFunction<TableView<H>, Result, Outcome>> rulings,
            List<Reaction<H, ?>> reactions) {
        this.name = Require.name("name", name);
        this.stateType = requireNonNull(stateType, "stateType");
        this.gates = gates;
        this.actions = actions;
        this.offers = offers;
        this.rulings = rulings;
        this.reactions = reactions;
    }

    /** Rules that so far only carry a state. */
    public static <H> GameRules<H> of(String name, Class<H> stateType) {
        return new GameRules<>(name, stateType, List.empty(), List.empty(), List.empty(), List.empty(), List.empty());
    }

    @Override
    public String name() {
        return name;
    }

    /** The type of the game's own state. */
    public Class<H> stateType() {
        return stateType;
    }

    /** The types of the game's own actions. */
    public Seq<Class<? extends HostAction>> actionTypes() {
        return actions.map(Own::type);
    }

    /** These rules, asking of every action whether there is a reason to refuse it. */
    public GameRules<H> forbidding(BiFunction<TableView<H>, Action<?, ?>, Option<Refusal>> rule) {
        return with((table, action) -> {
            Option<Refusal> refusal = rule.apply(table, action);
            return refusal.isDefined() ? Either.left(refusal.get()) : Either.right(action);
        });
    }

    /** These rules, asking of each action of one type, the system's or the game's, whether to refuse it. */
    public <A> GameRules<H> forbidding(Class<A> type, BiFunction<TableView<H>, ? super A, Option<Refusal>> rule) {
        return forbidding(
                (table, action) -> type.isInstance(action) ? rule.apply(table, type.cast(action)) : Option.none());
    }

    /** These rules, changing each action of one type before it is checked. */
    public <A extends Action<?, ?>> GameRules<H> changing(Class<A> type, BiFunction<TableView<H>, A, A> rule) {
        return with((table, action) ->
                Either.right(type.isInstance(action) ? rule.apply(table, type.cast(action)) : action));
    }

    /** These rules, adding named modifiers and changes of cost to every attempt at a spell, in any system. */
    public GameRules<H> adjusting(BiFunction<TableView<H>, SpellAction<?, ?>, Adjustments> rule) {
        return with((table, action) -> {
            if (!(action instanceof SpellAction<?, ?> attempt)) {
                return Either.right(action);
            }
            Adjustments more = rule.apply(table, attempt);
            return Either.right(
                    more.isEmpty()
                            ? action
                            : attempt.withAdjustments(attempt.adjustments().plus(more)));
        });
    }

    /** These rules with an action of the game's own. Its refusals go in {@link #forbidding(Class, BiFunction)}. */
    public <A extends HostAction> GameRules<H> action(Class<A> type, BiFunction<Table<H>, ? super A, Outcome> rule) {
        if (actionTypes().contains(type)) {
            throw new InvalidValueException("type", "has a rule already: " + type.getName());
        }
        return new GameRules<>(
                name, stateType, gates, actions.append(new Own<>(type, rule)), offers, rulings, reactions);
    }

    /** These rules, adding to a caster's {@link Game#moves} and {@link Game#choices} those of these that are legal. */
    public GameRules<H> offering(BiFunction<TableView<H>, String, ? extends Iterable<? extends HostAction>> offer) {
        return new GameRules<>(name, stateType, gates, actions, offers.append(offer), rulings, reactions);
    }

    /**
     * These rules, deciding each result's outcome before anything reacts to it. What the system did to its own scene, such
     * as taking the cost, stands.
     */
    public GameRules<H> overruling(BiFunction<TableView<H>, Result, Outcome> rule) {
        return new GameRules<>(name, stateType, gates, actions, offers, rulings.append(rule), reactions);
    }

    /** These rules, reacting to each spell that works. */
    public GameRules<H> onHit(BiConsumer<Table<H>, Hit> response) {
        return reacting(Hit::of, response);
    }

    /** These rules, reacting to each event of one type. Events that reactions tell set nothing off. */
    public <E extends Event> GameRules<H> on(Class<E> type, BiConsumer<Table<H>, ? super E> response) {
        return reacting(result -> result.events().filter(type::isInstance).map(type::cast), response);
    }

    /**
     * These rules, reacting to each value that a trigger picks out of a result. The values must have {@code equals}. Keep
     * them small: odds and search react once to all the results that give the same.
     */
    public <T> GameRules<H> reacting(
            Function<Result, ? extends Iterable<? extends T>> trigger, BiConsumer<Table<H>, ? super T> response) {
        Reaction<H, T> reaction = new Reaction<>(trigger, response);
        return new GameRules<>(name, stateType, gates, actions, offers, rulings, reactions.append(reaction));
    }

    /**
     * These rules, said to follow wholly from a value. Call it last on rules that are built anew for each game or load: a
     * solution or an opponent then takes all that are made from equal values to be the same.
     */
    public GameRules<H> madeFrom(Object terms) {
        GameRules<H> copy = new GameRules<>(name, stateType, gates, actions, offers, rulings, reactions);
        copy.terms = requireNonNull(terms, "terms");
        return copy;
    }

    /** Whether they are known to play alike, which a name alone does not prove. */
    @SuppressWarnings("ReferenceEquality")
    boolean playsAs(GameRules<?> other) {
        return this == other || (equals(other) && terms != null && terms.equals(other.terms));
    }

    private GameRules<H> with(Gate<H> gate) {
        return new GameRules<>(name, stateType, gates.append(gate), actions, offers, rulings, reactions);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof GameRules<?> that && name.equals(that.name) && stateType.equals(that.stateType);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
