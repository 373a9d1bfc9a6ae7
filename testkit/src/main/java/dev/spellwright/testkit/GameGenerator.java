package dev.spellwright.testkit;

import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.Game;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Scene;
import java.util.Random;
import net.jqwik.api.Arbitrary;

/**
 * Makes random games of one system for the laws to play. Keep the numbers small, since every action is previewed.
 *
 * @param <S> the system's scene
 */
public interface GameGenerator<S extends Scene> {
    /** The system, under every switch. */
    Arbitrary<MagicSystem<S>> systems();

    /** Scenes to start from. */
    Arbitrary<S> scenes();

    /** Any action to try next, legal or not. The laws add listed moves and castable spells by themselves. */
    Action<S, ?> action(S scene, Random random);

    /** Gives a new game the host's own rules and state, so that the laws cover the whole game. */
    default Game<S> host(Game<S> game, Random random) {
        return game;
    }

    /** Any action to try next in a whole game, the host's own included. */
    default Action<? super S, ?> next(Game<S> game, Random random) {
        return action(game.scene(), random);
    }

    /** Adds what a castable spell needs to be accepted, in a system where a bare cast is not enough. */
    default Cast complete(Cast cast, S scene, Random random) {
        return cast;
    }
}
