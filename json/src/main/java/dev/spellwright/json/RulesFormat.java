package dev.spellwright.json;

import dev.spellwright.core.Action;
import dev.spellwright.core.Event;
import dev.spellwright.core.Game;
import dev.spellwright.core.GameRules;
import dev.spellwright.core.Named;
import dev.spellwright.core.Reason;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * What a game's own rules add to the format of any system: their state, actions, events and reasons. Give it to
 * {@link JsonFormat#with(RulesFormat)}.
 *
 * @param <H> the game's own state
 */
public final class RulesFormat<H> implements Named {
    private final String name;
    final Class<H> stateType;
    final Function<H, GameRules<H>> rules;

    // Each waits for a system's format, since it may hold that system's spells.
    final Function<JsonFormat<?>, Shape<H>> state;
    final Function<JsonFormat<?>, Union<Action<?, ?>>> actions;
    final Function<JsonFormat<?>, Union<Event>> events;

    final Seq<Reason> reasons;
    final Consumer<Game<?>> check;

    private RulesFormat(
            String name,
            Class<H> stateType,
            Function<H, GameRules<H>> rules,
            Function<JsonFormat<?>, Shape<H>> state,
            Function<JsonFormat<?>, Union<Action<?, ?>>> actions,
            Function<JsonFormat<?>, Union<Event>> events,
            Seq<Reason> reasons,
            Consumer<Game<?>> check) {
        this.name = name;
        this.stateType = stateType;
        this.rules = rules;
        this.state = state;
        this.actions = actions;
        this.events = events;
        this.reasons = reasons;
        this.check = check;
    }

    /** The format of rules whose state and actions are records, found by reflection as for a system of your own. */
    public static <H> RulesFormat<H> reflecting(GameRules<H> rules) {
        return new RulesFormat<>(
                rules.name(),
                rules.stateType(),
                state -> rules,
                format -> Reflection.around(format).of(rules.stateType()),
                format -> Reflection.around(format).union(Union.actions(), rules.actionTypes()),
                format -> Union.events(),
                List.empty(),
                game -> {});
    }

    /** The format of rules with a stated shape, and so far no actions. It uses no reflection. */
    public static <H> RulesFormat<H> of(GameRules<H> rules, Shape<H> state) {
        return of(rules.name(), rules.stateType(), format -> state, loaded -> rules);
    }

    /**
     * The same, for rules that are made from each loaded state, or whose state holds the {@link JsonFormat#spell spells}
     * or casters of whichever system it is played on.
     */
    public static <H> RulesFormat<H> of(
            String name, Class<H> stateType, Function<JsonFormat<?>, Shape<H>> state, Function<H, GameRules<H>> rules) {
        return new RulesFormat<>(
                name,
                stateType,
                rules,
                state,
                format -> Union.actions(),
                format -> Union.events(),
                List.empty(),
                game -> {});
    }

    /** The name of the rules, as a save gives it. */
    @Override
    public String name() {
        return name;
    }

    /** This format with these as its actions. */
    public RulesFormat<H> withActions(Union<Action<?, ?>> stated) {
        return new RulesFormat<>(name, stateType, rules, state, format -> stated, events, reasons, check);
    }

    /** This format with these as its events. */
    public RulesFormat<H> withEvents(Union<Event> stated) {
        return new RulesFormat<>(name, stateType, rules, state, actions, format -> stated, reasons, check);
    }

    /** This format with one more event that is a record, or every record of a sealed interface, found by reflection. */
    public RulesFormat<H> withEvents(Class<? extends Event> type) {
        return new RulesFormat<>(
                name,
                stateType,
                rules,
                state,
                actions,
                format -> Reflection.around(format).union(events.apply(format), List.of(type)),
                reasons,
                check);
    }

    /** This format with more reasons for refusals. */
    public RulesFormat<H> withReasons(Reason... more) {
        return new RulesFormat<>(
                name, stateType, rules, state, actions, events, reasons.appendAll(List.of(more)), check);
    }

    /** This format, refusing a loaded game if a check, such as that its state fits its scene, throws {@code IllegalArgumentException}. */
    public RulesFormat<H> checking(Consumer<Game<?>> more) {
        return new RulesFormat<>(name, stateType, rules, state, actions, events, reasons, check.andThen(more));
    }
}
