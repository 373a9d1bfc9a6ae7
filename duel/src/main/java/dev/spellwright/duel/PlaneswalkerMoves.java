package dev.spellwright.duel;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.planeswalker.DeclineToPrepare;
import dev.spellwright.planeswalker.EndTurn;
import dev.spellwright.planeswalker.Hand;
import dev.spellwright.planeswalker.PlaceRemainder;
import dev.spellwright.planeswalker.Planeswalker;
import dev.spellwright.planeswalker.PlaneswalkerCaster;
import dev.spellwright.planeswalker.PlaneswalkerScene;
import dev.spellwright.planeswalker.PlaneswalkerSpell;
import dev.spellwright.planeswalker.PrepareSpells;
import dev.spellwright.planeswalker.StartCombat;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The moves worth considering in a Planeswalker duel, of which some may be refused. */
final class PlaneswalkerMoves {
    /** The largest X that is considered. */
    private static final int MOST_X = 1_000;

    private PlaneswalkerMoves() {}

    static Seq<Action<?, ?>> of(Game<?> game, DuelState state) {
        PlaneswalkerScene scene = (PlaneswalkerScene) game.scene();
        String name = state.current().name();
        if (scene.combat().isEmpty()) {
            return List.of(StartCombat.of());
        }
        if (scene.combat().get().asking()) {
            return List.of(PrepareSpells.of(name), DeclineToPrepare.of(name));
        }
        Seq<String> kept = PlaneswalkerTurn.kept(scene, state);
        Seq<Action<?, ?>> discards =
                kept.size() > Hand.LIMIT ? kept.distinct().map(spell -> Discard.of(name, spell)) : List.empty();
        if (!state.turn().discarding().isEmpty()) {
            return discards;
        }
        PlaneswalkerCaster caster = scene.casters().get(name);
        Seq<Action<?, ?>> casts =
                kept.distinct().map(caster.spells()::get).flatMap(spell -> casts(state, caster, spell));
        Seq<Action<?, ?>> placings =
                state.turn().begun() || scene.combat().get().remainder().isEmpty()
                        ? List.empty()
                        : Seq.narrow(((Planeswalker) game.system())
                                .legalActions(scene, name)
                                .filter(PlaceRemainder.class::isInstance));
        return List.ofAll(casts).appendAll(placings).appendAll(discards).append(EndTurn.of(name));
    }

    private static Seq<Action<?, ?>> casts(DuelState state, PlaneswalkerCaster caster, PlaneswalkerSpell spell) {
        long discount = state.standing(state.mover())
                .lasting()
                .filter(lasting -> lasting.kind() == SpellEffect.Kind.DISCOUNT)
                .foldLeft(0L, (sum, lasting) -> sum + lasting.amount().max());
        int most = spell.cost().hasX() ? (int) Math.min(MOST_X, caster.pool().total() + discount) : 0;
        return Aims.of(state, spell)
                .map(Planeswalker.standard()::actionFor)
                .flatMap(cast -> List.rangeClosed(0, most).map(cast::withX));
    }
}
