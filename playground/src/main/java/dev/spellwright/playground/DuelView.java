package dev.spellwright.playground;

import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Game;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Side;
import dev.spellwright.core.text.Text;
import dev.spellwright.duel.Duel;
import dev.spellwright.duel.DuelState;
import dev.spellwright.duel.Duelist;
import dev.spellwright.duel.Standing;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.narration.DuelStanding;
import dev.spellwright.planeswalker.PlaneswalkerCaster;
import dev.spellwright.planeswalker.mana.Color;
import dev.spellwright.planeswalker.mana.Mana;
import io.vavr.Tuple;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Locale;

/** A duel as the player sees it: how everyone stands and, on their own move, what they can do. */
record DuelView<S extends Scene>(Game<S> game, Side player) {
    Answer answer() {
        Duel duel = game.state(DuelState.class).duel();
        Option<Duelist> mover = Duel.mover(game);
        Option<Cards<S>> cards =
                mover.filter(duelist -> duelist.side() == player).map(duelist -> new Cards<>(game, duelist.name()));
        return Answer.of("system", game.system().name().toLowerCase(Locale.ROOT))
                .with("side", Requests.word(player))
                .with("round", game.round())
                .with("rounds", duel.rounds())
                .with("mover", mover.map(Duelist::name))
                .with("ours", cards.isDefined())
                .with("winner", Duel.winner(game).map(Requests::word))
                .with("duelists", duel.duelists().toSeq().map(this::duelist))
                .with("standing", DuelStanding.of(game))
                .with("turn", DuelStanding.turn(game))
                .with("spells", cards.map(Cards::spells).getOrElse(List.empty()))
                .with("moves", cards.map(Cards::otherMoves).getOrElse(List.empty()));
    }

    private Answer duelist(Duelist duelist) {
        Standing standing = game.state(DuelState.class).standing(duelist.name());
        Option<Caster> caster = Option.narrow(game.scene().casters().find(duelist.name()));
        return caster.map(DuelView::reserves)
                .getOrElse(Answer::new)
                .with("name", duelist.name())
                .with("side", Requests.word(duelist.side()))
                .with("hitPoints", standing.hitPoints())
                .with("maxHitPoints", duelist.hitPoints())
                .with("conditions", conditions(standing).appendAll(caster.flatMap(DuelView::task)));
    }

    private static Answer reserves(Caster caster) {
        if (caster instanceof BluvardyCaster poet) {
            return reserve("Mana", poet.mana(), poet.maxMana());
        } else if (caster instanceof FudgeCaster mage) {
            return reserve("Power", mage.power(), mage.maxPower());
        }
        Mana pool = ((PlaneswalkerCaster) caster).pool();
        return Answer.of(
                "pool",
                List.of(Color.values())
                        .map(color -> Tuple.of(color.summary(), pool.amountOf(color)))
                        .append(Tuple.of("colorless", pool.colorless()))
                        .filter(pile -> pile._2 > 0)
                        .map(pile -> Answer.of("color", pile._1).with("amount", pile._2)));
    }

    private static Answer reserve(String name, int left, int most) {
        return Answer.of("reserve", Answer.of("name", name).with("left", left).with("most", most));
    }

    private static Seq<String> conditions(Standing standing) {
        return standing.lasting()
                .map(lasting -> lasting.spell() + ": " + lasting.kind().summary() + " " + lasting.amount()
                        + lasting.turnsLeft()
                                .map(turns -> turns == 0 ? ", ending" : ", " + Text.count(turns, "more turn"))
                                .getOrElse(""))
                .prependAll(Option.when(standing.ward() > 0, "Ward " + standing.ward()))
                .prependAll(Option.when(standing.stunned(), "Stunned"));
    }

    private static Option<String> task(Caster caster) {
        return caster instanceof FudgeCaster mage
                ? mage.crafting()
                        .map(task -> mage.hasCrafted(task.spell())
                                ? task.spell() + " is crafted"
                                : "Crafting " + task.spell() + ": " + task.points() + " of "
                                        + mage.spells().get(task.spell()).power())
                : Option.none();
    }
}
