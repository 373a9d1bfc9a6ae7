package dev.spellwright.duel;

import dev.spellwright.core.Caster;
import dev.spellwright.core.Game;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Spell;
import dev.spellwright.core.rules.Casters;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** Checks a duel against its scene, and sets the game up. */
final class Opening {
    private Opening() {}

    static <S extends Scene> Either<Refusal, Game<S>> of(Duel terms, Game<S> game) {
        return Style.of(game.system().name())
                .toEither(() -> DuelReason.UNKNOWN_SYSTEM.refuse(game.system().name()))
                .flatMap(style -> inOrder(terms, game.scene())
                        .flatMap(duel -> unnumbered(duel, style)
                                .orElse(() -> impossible(duel, style, game.scene()))
                                .<Either<Refusal, Duel>>map(Either::left)
                                .getOrElse(Either.right(duel)))
                        .flatMap(duel -> style.prepare(duel, game).map(ready -> start(duel, style, ready))));
    }

    /** The duelists as the scene orders and spells them. */
    private static Either<Refusal, Duel> inOrder(Duel terms, Scene scene) {
        return Either.traverseRight(terms.duelists(), duelist -> Casters.find(scene.casters(), duelist.name()))
                .flatMap(found -> Either.traverseRight(
                        scene.casters(),
                        caster -> terms.duelists()
                                .find(caster.name())
                                .map(duelist -> Duelist.of(caster.name(), duelist.side(), duelist.hitPoints()))
                                .toEither(() -> DuelReason.NOT_A_DUELIST.refuse(
                                        caster.name(), terms.duelists().summary()))))
                .map(duelists -> new Duel(Roster.ofAll(duelists), terms.spells(), terms.rounds()));
    }

    /** The first amount that names a number which no cast has. */
    private static Option<Refusal> unnumbered(Duel duel, Style style) {
        for (DuelSpell spell : duel.spells()) {
            for (String name : spell.effects().flatMap(effect -> effect.amount().names())) {
                if (!style.numberNames().contains(name)) {
                    return Option.some(DuelReason.UNKNOWN_NUMBER.refuse(
                            spell.name(), name, style.numberNames().mkString("@", ", @", "")));
                }
            }
        }
        return Option.none();
    }

    /** The first amount that a spell's own numbers, or some margin, would make impossible to roll. */
    private static Option<Refusal> impossible(Duel duel, Style style, Scene scene) {
        return scene.casters()
                .toSeq()
                .<Spell>flatMap(Caster::spells)
                .distinct()
                .flatMap(known -> duel.spells()
                        .find(known.name())
                        .toList()
                        .flatMap(spell -> List.rangeClosed(
                                        0, spell.names(EffectRule.MARGIN) ? EffectRule.MAX_MARGIN : 0)
                                .flatMap(margin -> EffectRule.impossible(
                                        spell, style.numbersOf(known).put(EffectRule.MARGIN, margin)))))
                .headOption();
    }

    private static <S extends Scene> Game<S> start(Duel duel, Style style, Game<S> game) {
        Seq<Standing> standings = duel.duelists().toSeq().map(duelist -> style.standing(duelist, game.scene()));
        DuelState state = DuelState.of(
                duel,
                style.name(),
                standings,
                DuelState.Turn.of(duel.duelists().toSeq().head().name()));
        return game.with(DuelRules.of(state), state);
    }
}
