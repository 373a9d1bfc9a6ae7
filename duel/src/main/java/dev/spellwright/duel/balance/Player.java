package dev.spellwright.duel.balance;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Playable;
import dev.spellwright.core.Scene;
import dev.spellwright.core.SpellAction;
import dev.spellwright.core.search.Ranked;
import dev.spellwright.core.text.Text;
import dev.spellwright.duel.DuelSpell;
import dev.spellwright.duel.DuelState;
import dev.spellwright.duel.SpellEffect;
import dev.spellwright.duel.balance.Figure.Play;
import io.vavr.Tuple;
import io.vavr.collection.HashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import java.util.function.Function;

/**
 * Plays both sides of one variant. Where moves tie, as they all do once a duel is decided, it gets on with the fight, so
 * that ties neither stretch a duel nor make a spell that does nothing look wanted.
 */
final class Player<S extends Scene> {
    private static final double TIE = 1e-12;

    final Game<S> start;
    final Play play;
    final Playable<Game<S>, Action<? super S, ?>> rules;
    private final Function<Game<S>, Seq<Ranked<Action<? super S, ?>, Double>>> ranking;
    private final Map<String, Double> damage;

    Player(
            Game<S> start,
            Play play,
            Playable<Game<S>, Action<? super S, ?>> rules,
            Function<Game<S>, Seq<Ranked<Action<? super S, ?>, Double>>> ranking) {
        this.start = start;
        this.play = play;
        this.rules = rules;
        this.ranking = ranking;
        this.damage = HashMap.ofEntries(start.state(DuelState.class)
                .duel()
                .spells()
                .toSeq()
                .map(spell -> Tuple.of(Text.fold(spell.name()), roughDamage(spell))));
    }

    private static double roughDamage(DuelSpell spell) {
        return spell.effects()
                .filter(effect -> effect.kind() == SpellEffect.Kind.DAMAGE
                        && !effect.bearer().contains(SpellEffect.Bearer.CASTER))
                .map(SpellEffect::amount)
                .flatMap(amount -> amount.bind(amount.names().toJavaMap(name -> Tuple.of(name, 1))))
                .foldLeft(0.0, (sum, amount) -> sum + amount.min() + amount.max());
    }

    /** None if the game is over. */
    Seq<Ranked<Action<? super S, ?>, Double>> weigh(Game<S> game) {
        return ranking.apply(game);
    }

    Action<? super S, ?> pick(Seq<Ranked<Action<? super S, ?>, Double>> ranked) {
        Action<? super S, ?> best = ranked.head().move();
        for (Ranked<Action<? super S, ?>, Double> each : ranked) {
            if (each.score() >= ranked.head().score() - TIE && urge(each.move()) > urge(best)) {
                best = each.move();
            }
        }
        return best;
    }

    /** The most damage first, then what is no spell, and then the other spells. */
    private double urge(Action<?, ?> move) {
        if (move instanceof SpellAction<?, ?> attempt) {
            double harm = damage.getOrElse(Text.fold(attempt.spell()), 0.0);
            return harm > 0 ? harm : -1;
        }
        return 0;
    }
}
