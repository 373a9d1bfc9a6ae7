package dev.spellwright.duel.balance;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Scene;
import dev.spellwright.core.odds.Fraction;
import io.vavr.control.Option;
import java.util.Collections;
import java.util.function.ToDoubleFunction;

/** One variant's play, followed down every fall of the dice. Its maps keep their order, so sums round alike everywhere. */
final class Branches implements Findings {
    private final java.util.Map<Ending, Double> endings = new java.util.LinkedHashMap<>();
    private final java.util.Map<Casting, Double> casts = new java.util.LinkedHashMap<>();

    private Branches() {}

    /** None if that takes more than so many positions. */
    static <S extends Scene> Option<Findings> of(Player<S> player, long positions, Runnable atEach) {
        Branches found = new Branches();
        java.util.Map<Game<S>, Double> now = Collections.singletonMap(player.start, 1.0);
        for (long left = positions; !now.isEmpty(); ) {
            java.util.Map<Game<S>, Double> next = new java.util.LinkedHashMap<>();
            for (var reached : now.entrySet()) {
                atEach.run();
                if (--left < next.size() || !found.follow(player, reached.getKey(), reached.getValue(), next)) {
                    return Option.none();
                }
            }
            now = next;
        }
        return Option.some(found);
    }

    private <S extends Scene> boolean follow(
            Player<S> player, Game<S> game, double chance, java.util.Map<Game<S>, Double> next) {
        Action<? super S, ?> move = player.pick(player.weigh(game));
        Casting.in(move).forEach(casting -> casts.merge(casting, chance, Double::sum));
        return game.oddsAfter(move, after -> after)
                .peek(odds -> odds.forEachWeight((after, weight) -> {
                    double share =
                            chance * Fraction.of(weight, odds.totalWeight()).toDouble();
                    if (player.rules.mover(after).isEmpty()) {
                        endings.merge(Ending.of(after), share, Double::sum);
                    } else {
                        next.merge(after, share, Double::sum);
                    }
                }))
                .isRight();
    }

    @Override
    public Sample mean(ToDoubleFunction<Ending> number) {
        double sum = 0;
        for (var ending : endings.entrySet()) {
            sum += ending.getValue() * number.applyAsDouble(ending.getKey());
        }
        return Sample.exact(sum);
    }

    @Override
    public Sample count(Casting casting) {
        return Sample.exact(casts.getOrDefault(casting, 0.0));
    }
}
