package dev.spellwright.core;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Stream;
import io.vavr.control.Option;

/** What one caster can do in a game. */
record Listing<S extends Scene>(Game<S> game, String caster) {
    Seq<Move<S>> moves() {
        Seq<Action<S, ?>> legal = game.system().legalActions(game.scene(), caster);
        return game.referee() == null
                ? bound(legal)
                : bound(legal.appendAll(offers()).filter(this::isAccepted));
    }

    Seq<Move<S>> choices() {
        Seq<Action<S, ?>> others =
                game.system().otherChoices(game.scene(), caster).appendAll(offers());
        return bound(spells().flatMap(this::casts).appendAll(others.filter(this::isAccepted)));
    }

    Seq<SpellStatus> spellbook() {
        return spells().map(spell -> new SpellStatus(spell, casts(spell).isEmpty() ? refusalOf(spell) : Option.none()));
    }

    private Seq<Spell> spells() {
        return game.scene().casters().find(caster).toVector().flatMap(Caster::spells);
    }

    /** Lazily, so that the spellbook stops at the first. */
    private Stream<Action<S, ?>> casts(Spell spell) {
        Cast unaimed = Cast.of(game.scene().casters().get(caster).name(), spell.name());
        return game.scene()
                .casters()
                .toSeq()
                .toStream()
                .map(target -> unaimed.at(target.name()))
                .prepend(unaimed)
                .flatMap(this::waysTo);
    }

    /** The ways come cheapest first, so the system will refuse all after the first that it does. A house rule may not. */
    private Seq<Action<S, ?>> waysTo(Cast cast) {
        Referee<S, ?> referee = game.referee();
        List<Action<S, ?>> ways = List.empty();
        for (Action<S, CastResult> way : game.system().waysToCast(game.scene(), cast)) {
            if (isAccepted(way)) {
                ways = ways.prepend(way);
            } else if (referee == null || referee.admits(game, way)) {
                break;
            }
        }
        return ways.reverse();
    }

    /** A house rule that only wants a target would hide the real reason, so an aimed cast's comes first if it differs. */
    private Option<Refusal> refusalOf(Spell spell) {
        Cast unaimed = Cast.of(caster, spell.name());
        Referee<S, ?> referee = game.referee();
        Action<S, CastResult> admitted = game.scene()
                .casters()
                .toSeq()
                .iterator()
                .map(target -> game.system().actionFor(unaimed.at(target.name())))
                .find(aimed -> referee != null && referee.admits(game, aimed))
                .getOrElse(() -> game.system().actionFor(unaimed));
        return game.suppose(admitted).swap().toOption();
    }

    private Seq<Action<S, ?>> offers() {
        Referee<S, ?> referee = game.referee();
        return referee == null ? List.empty() : referee.offers(game, caster);
    }

    private boolean isAccepted(Action<S, ?> action) {
        return game.suppose(action).isRight();
    }

    private Seq<Move<S>> bound(Seq<Action<S, ?>> actions) {
        return actions.map(action -> new Move<>(game, action));
    }
}
