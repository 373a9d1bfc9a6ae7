package dev.spellwright.narration;

import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Game;
import dev.spellwright.core.text.Text;
import dev.spellwright.duel.Duel;
import dev.spellwright.duel.DuelState;
import dev.spellwright.duel.Duelist;
import dev.spellwright.duel.SpellEffect;
import dev.spellwright.duel.Standing;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.planeswalker.PlaneswalkerCaster;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** How a duel stands. A Planeswalker's life is left out, since hit points take its place. */
public final class DuelStanding {
    private DuelStanding() {}

    /** A line for each duelist with their details indented beneath it, and last the {@link #turn}. */
    public static Seq<String> of(Game<?> game) {
        return Vector.ofAll(game.state(DuelState.class).duel().duelists())
                .flatMap(duelist -> details(game, duelist.name())
                        .map(detail -> "  " + detail)
                        .prepend(headline(game, duelist)))
                .append(turn(game));
    }

    /** Such as "Round 2 of 20: Mira's move.", or how the duel ended. */
    public static String turn(Game<?> game) {
        Duel duel = game.state(DuelState.class).duel();
        Option<String> held = FudgeStanding.heldCast(game.scene());
        return Text.oneLine(Duel.mover(game)
                .map(mover -> "Round " + game.round() + " of " + duel.rounds() + ": "
                        + held.map(cast -> cast + " " + mover.name() + " may counter it.")
                                .getOrElse(mover.name() + "'s move."))
                .getOrElse(() -> ending(game, duel)));
    }

    /** All but hit points, ward, mana and power: a stun, what lasts, and the system's own, such as a task or a hand. */
    public static Seq<String> details(Game<?> game, String duelist) {
        Standing standing = game.state(DuelState.class).standing(duelist);
        if (standing.isOut()) {
            return Vector.empty();
        }
        return Vector.ofAll(Option.when(standing.stunned(), "is stunned, and will lose a turn"))
                .appendAll(standing.lasting()
                        .groupBy(lasting -> lasting.caster() + "'s " + lasting.spell())
                        .map(spell -> "is under " + spell._1 + ": "
                                + spell._2.map(DuelStanding::lasting).mkString("; ")))
                .appendAll(ofTheSystem(game.scene().casters().get(duelist)))
                .map(Text::oneLine);
    }

    private static String ending(Game<?> game, Duel duel) {
        Seq<String> winners = duel.duelists()
                .toSeq()
                .filter(duelist -> Duel.winner(game).contains(duelist.side()))
                .map(Duelist::name);
        if (!winners.isEmpty()) {
            return listed(winners) + (winners.size() == 1 ? " wins" : " win") + " in round " + game.round() + ".";
        }
        return game.round() > duel.rounds()
                ? "It is a draw: nobody has won in " + Text.count(duel.rounds(), "round") + "."
                : "It is a draw: both sides have fallen.";
    }

    private static String headline(Game<?> game, Duelist duelist) {
        Standing standing = game.state(DuelState.class).standing(duelist.name());
        Seq<String> held = Vector.of(standing.hitPoints() + " of " + Text.count(duelist.hitPoints(), "hit point"))
                .appendAll(Option.when(standing.ward() > 0, "a ward of " + standing.ward()))
                .appendAll(resource(game.scene().casters().get(duelist.name())));
        return Text.oneLine(duelist.name() + (standing.isOut() ? " is out." : " has " + listed(held) + "."));
    }

    private static String listed(Seq<String> parts) {
        return parts.size() == 1 ? parts.head() : parts.init().mkString(", ") + " and " + parts.last();
    }

    private static Option<String> resource(Caster caster) {
        if (caster instanceof BluvardyCaster bluvardy) {
            return Option.some(BluvardyStanding.mana(bluvardy));
        }
        return caster instanceof FudgeCaster fudge ? Option.some(FudgeStanding.power(fudge)) : Option.none();
    }

    private static Seq<String> ofTheSystem(Caster caster) {
        if (caster instanceof FudgeCaster fudge) {
            // A duel tells a stun in its own terms.
            return FudgeStanding.details(fudge.withStunned(false));
        }
        return caster instanceof PlaneswalkerCaster walker ? PlaneswalkerStanding.details(walker) : Vector.empty();
    }

    private static String lasting(Standing.Lasting lasting) {
        boolean bonus =
                lasting.kind() == SpellEffect.Kind.MODIFIER && lasting.amount().min() > 0;
        return lasting.kind().summary()
                + (bonus ? " +" : " ")
                + lasting.amount()
                + lasting.turnsLeft()
                        .map(left -> left == 0 ? ", until this turn ends" : ", for " + Text.count(left, "more turn"))
                        .getOrElse("");
    }
}
