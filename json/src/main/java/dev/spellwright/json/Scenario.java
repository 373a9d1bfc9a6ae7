package dev.spellwright.json;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.control.Option;

/**
 * A set-up and a list of actions, as a designer writes them in a file.
 *
 * @param system the rules, with the file's house rules
 * @param scene the file's casters
 * @param dice the file's seed or faces, if it gives either
 * @param actions what to play, in order
 * @param lines the line of the file on which each action starts
 * @param verseCards verses that casters have ready, under their names as the file gives them
 * @param <S> the system's scene
 */
public record Scenario<S extends Scene>(
        MagicSystem<S> system,
        S scene,
        Option<Dice> dice,
        Seq<Action<S, ?>> actions,
        Seq<Integer> lines,
        SortedMap<String, Seq<String>> verseCards) {
    /** The game before the first action, on the given dice. */
    public Game<S> start(Dice dice) {
        return Game.of(system, scene, dice);
    }
}
