package dev.spellwright.json;

import dev.spellwright.core.Action;
import dev.spellwright.core.Event;
import dev.spellwright.core.Game;
import dev.spellwright.core.Named;
import dev.spellwright.core.Scene;

/** The format of a game's own rules, on one system. */
record Hosted<H>(RulesFormat<H> format, Shape<H> state, Union<Action<?, ?>> actions, Union<Event> events)
        implements Named {
    static <H> Hosted<H> of(RulesFormat<H> format, JsonFormat<?> system) {
        return new Hosted<>(
                format, format.state.apply(system), format.actions.apply(system), format.events.apply(system));
    }

    @Override
    public String name() {
        return format.name();
    }

    H stateOf(Game<?> game) {
        return game.state(format.stateType);
    }

    <S extends Scene> Game<S> resume(Game<S> bare, H loaded, int round) {
        Game<S> game = bare.with(format.rules.apply(loaded), loaded).withRound(round);
        format.check.accept(game);
        return game;
    }
}
