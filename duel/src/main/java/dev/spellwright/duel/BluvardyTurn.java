package dev.spellwright.duel;

import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.bluvardy.BluvardyCast;
import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Game;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.Spell;
import dev.spellwright.core.dice.Dice;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.util.function.IntSupplier;

/** D6: one cast. */
record BluvardyTurn() implements Style {
    private static final String LEVEL = "level";

    @Override
    public String name() {
        return Bluvardy.standard().name();
    }

    @Override
    public Seq<String> numberNames() {
        return List.of(LEVEL, EffectRule.MARGIN);
    }

    @Override
    public SortedMap<String, Integer> numbersOf(Spell spell) {
        return TreeMap.of(LEVEL, ((BluvardySpell) spell).level());
    }

    @Override
    public Option<String> actorOf(DuelState state, Action<?, ?> action) {
        return action instanceof BluvardyCast cast ? Option.some(cast.caster()) : Option.none();
    }

    @Override
    public Seq<Beat> beats(Duel duel, Result result) {
        if (!(result instanceof CastResult cast)) {
            return List.empty();
        }
        Seq<Beat> over = List.of(new Beat.TurnOver());
        if (cast.outcome() != Outcome.SUCCESS) {
            return over;
        }
        IntSupplier margin = () -> cast.checks()
                .headOption()
                .map(check -> check.target() - check.roll())
                .getOrElse(0);
        return over.prependAll(EffectRule.landing(duel, this, cast, cast.target(), EffectRule.MARGIN, margin));
    }

    @Override
    public Seq<Action<?, ?>> candidates(Game<?> game, DuelState state, Aims aims) {
        return aims.all(game, state);
    }

    /** If the judge will accept no verse that the computer knows, it passes. */
    @Override
    public Action<?, ?> complete(Game<?> game, Action<?, ?> move) {
        if (!(move instanceof BluvardyCast cast && cast.needsWords())) {
            return move;
        }
        return Poet.verseFor((Bluvardy) game.system(), (BluvardyScene) game.scene(), cast, game.round())
                .<Action<?, ?>>map(cast::saying)
                .getOrElse(Pass.of(cast.caster()));
    }

    @Override
    public Prospect prospect(Game<?> game, DuelState state, int duelist, Appraiser appraiser) {
        Bluvardy rules = (Bluvardy) game.system();
        BluvardyCaster caster = ((BluvardyScene) game.scene())
                .casters()
                .get(state.duelist(duelist).name());
        return appraiser.prospect(rules, state, caster, () -> {
            BluvardyCaster rested = caster.withMana(caster.maxMana());
            Arsenal arsenal = appraiser.arsenal(rules, state, rested, () -> arsenal(rules, state, rested, appraiser));
            return arsenal.prospect(caster.mana());
        });
    }

    private static Arsenal arsenal(Bluvardy rules, DuelState state, BluvardyCaster rested, Appraiser appraiser) {
        Game<BluvardyScene> alone = Game.of(rules, BluvardyScene.of(rested), Dice.scripted());
        return new Arsenal(
                rested.mana(),
                rested.spells()
                        .toSeq()
                        .flatMap(spell -> alone.preview(Cast.of(rested.name(), spell.name()))
                                .map(preview ->
                                        Arsenal.Shot.of(appraiser.worth(state, spell), preview, Resource.MANA, 1))));
    }

    @Override
    public double worthOfAModifier() {
        return 0.06;
    }
}
