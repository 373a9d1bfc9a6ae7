package dev.spellwright.duel.balance;

import dev.spellwright.core.Action;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Game;
import dev.spellwright.core.Side;
import dev.spellwright.core.SpellAction;
import dev.spellwright.duel.Duel;
import dev.spellwright.duel.DuelState;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.crafting.Crafting;
import dev.spellwright.planeswalker.Hand;
import dev.spellwright.planeswalker.PlaneswalkerCaster;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** What is known of how one variant plays out. */
interface Findings {
    /**
     * How a game ended.
     *
     * @param score the first side's: 0, a half or 1
     * @param rounds how many were begun
     */
    record Ending(double score, int rounds) {
        static Ending of(Game<?> end) {
            int limit = end.state(DuelState.class).duel().rounds();
            double score =
                    Duel.winner(end).map(side -> side == Side.FIRST ? 1.0 : 0.0).getOrElse(0.5);
            return new Ending(score, Math.min(end.round(), limit));
        }
    }

    /** A duelist's casting of a spell. */
    record Casting(String duelist, String spell) {
        static Option<Casting> in(Action<?, ?> move) {
            return move instanceof SpellAction<?, ?> cast && !(move instanceof Craft)
                    ? Option.some(new Casting(cast.caster(), cast.spell()))
                    : Option.none();
        }

        /** The spell of a move, and those that stand in the way of others: one being crafted, and all that are prepared. */
        static Seq<Casting> inPlay(Caster mover, Action<?, ?> move) {
            Seq<String> spells = move instanceof SpellAction<?, ?> attempt ? List.of(attempt.spell()) : List.empty();
            if (mover instanceof FudgeCaster fudge) {
                spells = spells.prependAll(fudge.crafting().map(Crafting::spell));
            } else if (mover instanceof PlaneswalkerCaster planeswalker) {
                spells = spells.prependAll(planeswalker.hand().toList().flatMap(Hand::prepared));
            }
            return spells.map(spell -> new Casting(mover.name(), spell));
        }
    }

    Sample mean(ToDoubleFunction<Ending> number);

    Sample count(Casting casting);

    default Sample chanceThat(Predicate<Ending> test) {
        return mean(ending -> test.test(ending) ? 1 : 0);
    }
}
