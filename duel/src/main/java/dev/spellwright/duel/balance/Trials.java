package dev.spellwright.duel.balance;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Scene;
import dev.spellwright.core.SpellAction;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Question;
import dev.spellwright.core.simulation.Simulation;
import dev.spellwright.duel.Duel;
import dev.spellwright.duel.DuelState;
import dev.spellwright.duel.Duelist;
import dev.spellwright.duel.balance.Balance.Settings;
import dev.spellwright.duel.balance.Figure.Play;
import io.vavr.collection.Array;
import io.vavr.collection.HashSet;
import io.vavr.collection.IndexedSeq;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Set;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.Arrays;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;
import java.util.function.ToDoubleFunction;

/**
 * Games of one variant, played out on dice.
 *
 * @param play how both sides played
 * @param games in an order that depends on their dice alone
 */
record Trials(Play play, IndexedSeq<Played> games) implements Findings {
    /** Only spells that pay for themselves and come back at once can take so many. */
    private static final int MOVES_IN_A_TURN = 1_000;

    /** One game, with the moves that were weighed or played in it. */
    record Played(Ending ending, int moves, Seq<Casting> casts, Set<Casting> inPlay) {}

    static Trials none(Play play) {
        return new Trials(play, Array.empty());
    }

    /** These games and more, up to a count. Fewer, if cancelled. */
    <S extends Scene> Trials upTo(int count, Player<S> player, Settings settings, LongConsumer progress) {
        var byDice = new ConcurrentHashMap<Dice, Played>();
        Simulation<Boolean> simulation = Simulation.<Boolean>of(
                        dice -> Either.right(byDice.put(dice, play(player, dice)) == null))
                .withProgress(progress)
                .withCancellation(settings.cancelled());
        settings.threads()
                .map(simulation::withThreads)
                .getOrElse(simulation)
                .runRange(settings.seed(), games.size(), count)
                .getOrElseThrow(Refusal::toException);
        Dice dice = Dice.seeded(settings.seed());
        return new Trials(
                play,
                games.appendAll(
                        Array.range(games.size(), count).flatMap(number -> Option.of(byDice.get(dice.fork(number))))));
    }

    /**
     * Each duelist has dice of their own for each round, one stream for spells and one for the rest. So two variants that
     * part ways at one move still have the same luck afterwards.
     */
    private static <S extends Scene> Played play(Player<S> player, Dice dice) {
        Game<S> game = player.start;
        Seq<String> names = game.state(DuelState.class)
                .duel()
                .duelists()
                .toSeq()
                .map(Duelist::name)
                .sorted();
        int[] made = new int[2 * names.size()];
        Seq<Casting> casts = List.empty();
        Set<Casting> inPlay = HashSet.empty();
        int moves = 0;
        for (var ranked = player.weigh(game); !ranked.isEmpty(); ranked = player.weigh(game)) {
            moves += 1 + ranked.size();
            Game<S> before = game;
            Action<? super S, ?> move = player.pick(ranked);
            String mover = Duel.mover(game).get().name();
            inPlay = inPlay.addAll(Casting.inPlay(game.scene().casters().get(mover), move));
            int stream = 2 * names.indexOf(mover) + (move instanceof SpellAction ? 1 : 0);
            if (made[stream] == MOVES_IN_A_TURN) {
                throw BalanceReason.ENDLESS_TURN
                        .refuse(MOVES_IN_A_TURN, move.describe())
                        .toException();
            }
            game = Question.<Game<S>>of(roller -> player.rules.play(before, move, roller))
                    .trial(dice.fork(game.round()).fork(stream).fork(made[stream]++))
                    .getOrElseThrow(Refusal::toException);
            if (game.round() != before.round()) {
                Arrays.fill(made, 0);
            }
            casts = casts.prependAll(Casting.in(move));
        }
        return new Played(Ending.of(game), moves, casts, inPlay);
    }

    double movesInAGame() {
        return games.foldLeft(0.0, (sum, game) -> sum + game.moves) / games.size();
    }

    Set<Casting> inPlay() {
        return games.foldLeft(HashSet.empty(), (all, game) -> all.addAll(game.inPlay));
    }

    @Override
    public Sample mean(ToDoubleFunction<Ending> number) {
        return Sample.of(play, games.size(), n -> number.applyAsDouble(games.get(n).ending));
    }

    @Override
    public Sample count(Casting casting) {
        return Sample.of(play, games.size(), n -> games.get(n).casts.count(casting::equals));
    }
}
