package dev.spellwright.duel;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.fudge.FudgeCast;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.crafting.Abandon;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.effects.Dispel;
import dev.spellwright.fudge.effects.Effect;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The moves worth considering in a Fudge duel, of which some may be refused. */
final class FudgeMoves {
    private FudgeMoves() {}

    static Seq<Action<?, ?>> of(Game<?> game, DuelState state) {
        String name = state.duelist(state.mover()).name();
        if (state.turn().answering().isDefined()) {
            return List.of(Counterspell.by(name), Counterspell.by(name).doubled(), Pass.of(name));
        }
        FudgeScene scene = (FudgeScene) game.scene();
        Seq<Action<?, ?>> moves = List.empty();
        for (FudgeCaster caster : scene.casters().find(name)) {
            for (FudgeSpell spell : caster.spells()) {
                if (FudgeTurn.isReady(caster, spell.name())) {
                    moves = moves.prependAll(Aims.of(state, spell).reverse().map(FudgeCast::of));
                } else if (caster.crafting().forAll(task -> task.spell().equals(spell.name()))) {
                    moves = moves.prepend(Craft.of(name, spell.name()).oneTurn());
                }
            }
            for (Effect effect : scene.effects().toSeq().filter(effect -> isAgainst(state, effect))) {
                moves = moves.prepend(Dispel.of(name, effect.name()))
                        .prepend(Dispel.of(name, effect.name()).doubled());
            }
            moves = caster.crafting().isDefined() ? moves.prepend(Abandon.crafting(name)) : moves;
        }
        return moves.prepend(Pass.of(name)).reverse();
    }

    /** Whether any part of an effect harms the mover's side or helps its rivals. */
    private static boolean isAgainst(DuelState state, Effect effect) {
        return effect.target()
                .flatMap(state.duel().duelists()::find)
                .exists(bearer -> state.standing(bearer.name())
                        .lasting()
                        .filter(lasting ->
                                FudgeTurn.nameOf(lasting, bearer.name()).equals(effect.name()))
                        .exists(lasting ->
                                DuelSpell.harms(new SpellEffect(lasting.kind(), lasting.amount(), 0, Option.none()))
                                        == (bearer.side()
                                                == state.duelist(state.mover()).side())));
    }
}
