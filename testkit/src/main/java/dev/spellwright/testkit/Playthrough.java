package dev.spellwright.testkit;

import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.Game;
import dev.spellwright.core.Journal;
import dev.spellwright.core.Move;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Spell;
import dev.spellwright.core.SpellAction;
import dev.spellwright.core.Step;
import dev.spellwright.core.dice.Dice;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * A long random sequence of actions, legal and not, on seeded dice.
 *
 * @param start the game before the first action
 * @param attempts each action with the game that it was tried in
 * @param <S> the system's scene
 */
public record Playthrough<S extends Scene>(Game<S> start, Seq<Attempt<S>> attempts) {
    private static final int LENGTH = 60;

    /**
     * One action, not yet played.
     *
     * @param game the game as it stood
     * @param action the action tried
     * @param <S> the system's scene
     */
    public record Attempt<S extends Scene>(Game<S> game, Action<S, ?> action) {}

    /** Playthroughs of a generator's games. */
    public static <S extends Scene> Arbitrary<Playthrough<S>> of(GameGenerator<S> generator) {
        return Combinators.combine(generator.systems(), generator.scenes(), Arbitraries.randomValue(Random::nextLong))
                .as((system, scene, seed) ->
                        play(generator, Game.of(system, scene, Dice.seeded(seed)), new Random(seed)))
                .withoutEdgeCases()
                .dontShrink();
    }

    /** The accepted actions, played from the start. */
    public Journal<S> journal() {
        return attempts.foldLeft(
                Journal.of(start),
                (journal, attempt) -> journal.play(attempt.action).getOrElse(journal));
    }

    private static <S extends Scene> Playthrough<S> play(GameGenerator<S> generator, Game<S> bare, Random random) {
        Game<S> start = generator.host(bare, random);
        Vector<Attempt<S>> attempts = Vector.empty();
        Game<S> game = start;
        for (int i = 0; i < LENGTH; i++) {
            Action<S, ?> action = next(generator, game, random);
            attempts = attempts.append(new Attempt<>(game, action));
            game = game.play(action).map(Step::game).getOrElse(game);
        }
        return new Playthrough<>(start, attempts);
    }

    private static <S extends Scene> Action<S, ?> next(GameGenerator<S> generator, Game<S> game, Random random) {
        String caster = Generators.nameFrom(random, game.scene().casters());
        int kind = random.nextInt(5);
        Seq<Move<S>> moves = game.moves(caster);
        if (kind == 0 && !moves.isEmpty()) {
            return Generators.pick(random, moves).action();
        }
        Seq<Spell> spells = game.castable(caster);
        if (kind == 1 && !spells.isEmpty()) {
            Cast cast = Cast.of(caster, Generators.pick(random, spells).name());
            return game.system().actionFor(generator.complete(cast, game.scene(), random));
        }
        if (kind == 2 && game.rules().isDefined()) {
            // A host's rules may allow only a few of the system's actions, and to one caster at a time.
            Seq<Move<S>> choices = game.scene().casters().toSeq().flatMap(each -> game.choices(each.name()));
            if (!choices.isEmpty()) {
                return ready(generator, Generators.pick(random, choices), random)
                        .action();
            }
        }
        return Action.narrow(generator.next(game, random));
    }

    /** A move with any words that it needs. */
    static <S extends Scene> Move<S> ready(GameGenerator<S> generator, Move<S> move, Random random) {
        if (!(move.needsWords() && move.action() instanceof SpellAction<S, ?> attempt)) {
            return move;
        }
        Cast cast = generator.complete(
                Cast.of(attempt.caster(), attempt.spell()), move.game().scene(), random);
        return move.saying(cast.words().getOrElse(""));
    }

    /** Short, because a failed law names the action at fault. */
    @Override
    public String toString() {
        return attempts.size() + " actions from " + start;
    }
}
