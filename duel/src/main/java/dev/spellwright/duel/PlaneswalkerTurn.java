package dev.spellwright.duel;

import dev.spellwright.core.Action;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Game;
import dev.spellwright.core.GameRules;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Spell;
import dev.spellwright.core.Table;
import dev.spellwright.core.TableView;
import dev.spellwright.core.text.Text;
import dev.spellwright.planeswalker.DeclineToPrepare;
import dev.spellwright.planeswalker.Edit;
import dev.spellwright.planeswalker.EndTurn;
import dev.spellwright.planeswalker.Hand;
import dev.spellwright.planeswalker.LeaveCombat;
import dev.spellwright.planeswalker.PlaceRemainder;
import dev.spellwright.planeswalker.Planeswalker;
import dev.spellwright.planeswalker.PlaneswalkerCast;
import dev.spellwright.planeswalker.PlaneswalkerCaster;
import dev.spellwright.planeswalker.PlaneswalkerEvent;
import dev.spellwright.planeswalker.PlaneswalkerReason;
import dev.spellwright.planeswalker.PlaneswalkerScene;
import dev.spellwright.planeswalker.PlaneswalkerSpell;
import dev.spellwright.planeswalker.PrepareSpells;
import dev.spellwright.planeswalker.StartCombat;
import dev.spellwright.planeswalker.mana.ManaSymbol;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** D8: the turn of P2 to P11, with any number of casts. The duel's first move starts the combat. */
record PlaneswalkerTurn() implements Style {
    private static final String X = "x";
    private static final String VALUE = "value";

    /** Phyrexian mana is paid in hit points, which no ward protects. */
    private record PaidLife(String caster, int life) implements Beat {
        @Override
        public void play(Table<DuelState> table) {
            EffectRule.wound(table, table.state().numberOf(caster), "Phyrexian mana", life, 0);
        }
    }

    /** A duelist who has felled themselves loses the rest of the turn. */
    private record CastOver() implements Beat {
        @Override
        public void play(Table<DuelState> table) {
            int caster = table.state().currentNumber();
            if (table.state().standing(caster).isOut()) {
                TurnRule.remove(table, caster);
                TurnRule.next(table);
            } else {
                new Beat.FreeMove().play(table);
            }
        }
    }

    @Override
    public String name() {
        return Planeswalker.standard().name();
    }

    @Override
    public Seq<String> numberNames() {
        return List.of(VALUE, X);
    }

    @Override
    public SortedMap<String, Integer> numbersOf(Spell spell) {
        return TreeMap.of(VALUE, ((PlaneswalkerSpell) spell).cost().manaValue());
    }

    @Override
    @SuppressWarnings("unchecked") // The scene is Planeswalker's.
    public <S extends Scene> Either<Refusal, Game<S>> prepare(Duel duel, Game<S> game) {
        PlaneswalkerScene scene = (PlaneswalkerScene) game.scene();
        if (scene.combat().isDefined()) {
            return Either.left(DuelReason.ALREADY_UNDER_WAY.refuse("a combat"));
        }
        PlaneswalkerScene fit = PlaneswalkerScene.of(scene.casters()
                .toSeq()
                .map(caster -> paysLife(caster)
                        ? caster.withLife(duel.duelists().get(caster.name()).hitPoints())
                        : caster));
        return Either.right(Game.of(game.system(), (S) fit, game.dice()));
    }

    @Override
    public Standing standing(Duelist duelist, Scene scene) {
        return new Standing(
                duelist.hitPoints(),
                0,
                List.empty(),
                false,
                paysLife(((PlaneswalkerScene) scene).casters().get(duelist.name())));
    }

    private static boolean paysLife(PlaneswalkerCaster caster) {
        return caster.spells()
                .toSeq()
                .flatMap(spell -> spell.cost().symbols())
                .exists(symbol -> symbol.kind() == ManaSymbol.Kind.PHYREXIAN);
    }

    @Override
    public Option<String> actorOf(DuelState state, Action<?, ?> action) {
        if (action instanceof PlaneswalkerCast cast) {
            return Option.some(cast.caster());
        } else if (action instanceof EndTurn end) {
            return Option.some(end.caster());
        } else if (action instanceof Discard discard) {
            return Option.some(discard.caster());
        } else if (action instanceof PlaceRemainder place) {
            return Option.some(place.caster());
        } else if (action instanceof PrepareSpells prepare) {
            return Option.some(prepare.caster());
        } else if (action instanceof DeclineToPrepare decline) {
            return Option.some(decline.caster());
        }
        return Option.when(
                action instanceof StartCombat start && start.order().isEmpty(),
                state.current().name());
    }

    @Override
    public GameRules<DuelState> extend(GameRules<DuelState> rules) {
        return rules.forbidding(PlaneswalkerTurn::whileDiscarding)
                .forbidding(PlaneswalkerCast.class, this::badCast)
                .forbidding(Discard.class, PlaneswalkerTurn::badDiscard)
                .action(Discard.class, this::discard)
                .offering((table, caster) ->
                        kept(table.scene(), table.state()).distinct().map(spell -> Discard.of(caster, spell)));
    }

    private static Option<Refusal> whileDiscarding(TableView<DuelState> table, Action<?, ?> action) {
        boolean barred =
                !table.state().turn().discarding().isEmpty() && !(action instanceof Discard || action instanceof Pass);
        return Option.when(
                barred,
                () -> DuelReason.DISCARDING.refuse(table.state().current().name()));
    }

    /** Outside combat a cast would be free. */
    private Option<Refusal> badCast(TableView<DuelState> table, PlaneswalkerCast cast) {
        PlaneswalkerScene scene = table.scene(PlaneswalkerScene.class).get();
        if (!scene.isInCombat(cast.caster())) {
            return Option.some(PlaneswalkerReason.NO_COMBAT.refuse());
        }
        return table.state()
                .duel()
                .spells()
                .find(cast.spell())
                .filter(spell -> spell.names(X))
                .flatMap(spell -> scene.casters()
                        .get(cast.caster())
                        .spells()
                        .find(cast.spell())
                        .flatMap(known ->
                                EffectRule.impossible(spell, numbersOf(known).put(X, cast.x()))));
    }

    private static Option<Refusal> badDiscard(TableView<DuelState> table, Discard discard) {
        Seq<String> kept = kept(table.scene(), table.state());
        return Option.when(
                kept.size() <= Hand.LIMIT
                        || !table.allows(EndTurn.of(discard.caster()))
                        || spelled(kept, discard).isEmpty(),
                () -> DuelReason.NOTHING_TO_DISCARD.refuse(
                        table.state().current().name(), discard.spell()));
    }

    private static Option<String> spelled(Seq<String> kept, Discard discard) {
        return kept.contains(discard.spell())
                ? Option.some(discard.spell())
                : kept.find(spell -> Text.fold(spell).equals(Text.fold(discard.spell())));
    }

    /** The prepared spells of the one whose turn it is, but for those set aside. */
    static Seq<String> kept(Scene scene, DuelState state) {
        Seq<String> prepared = ((PlaneswalkerScene) scene)
                .casters()
                .find(state.current().name())
                .flatMap(PlaneswalkerCaster::hand)
                .map(Hand::prepared)
                .getOrElse(List.empty());
        return state.turn().discarding().foldLeft(prepared, (rest, spell) -> rest.removeLast(spell::equals));
    }

    private Outcome discard(Table<DuelState> table, Discard discard) {
        DuelState.Turn turn = table.state().turn();
        String spell = spelled(kept(table.scene(), table.state()), discard).get();
        table.tell(new DuelEvent.SetAside(turn.duelist(), spell));
        table.set(table.state()
                .with(new DuelState.Turn(
                        turn.duelist(),
                        Option.none(),
                        false,
                        turn.discarding().append(spell).sorted())));
        return kept(table.scene(), table.state()).size() > Hand.LIMIT ? Outcome.UNDER_WAY : pass(table);
    }

    /** Whatever the turn waits for gets its default. */
    @Override
    public Outcome pass(Table<DuelState> table) {
        String name = table.state().current().name();
        table.play(StartCombat.of());
        table.play(DeclineToPrepare.of(name));
        table.play(EndTurn.of(name).keeping(kept(table.scene(), table.state()).take(Hand.LIMIT)));
        return Style.super.pass(table);
    }

    @Override
    public Seq<Beat> beats(Duel duel, Result result) {
        if (result instanceof CastResult cast) {
            int life = cast.cost().total(Resource.LIFE);
            int x = cast.event(PlaneswalkerEvent.XChosen.class)
                    .map(PlaneswalkerEvent.XChosen::x)
                    .getOrElse(0);
            Seq<Beat> beats = EffectRule.landing(duel, this, cast, cast.target(), X, () -> x)
                    .append(new CastOver());
            return life > 0 ? beats.prepend(new PaidLife(cast.caster().name(), life)) : beats;
        }
        // The duel's own actions have done all that follows from them.
        if (result.event(DuelEvent.class).isDefined()) {
            return List.empty();
        }
        if (result.event(PlaneswalkerEvent.TurnEnded.class).isDefined()) {
            return List.of(new Beat.TurnOver());
        }
        return result.event(PlaneswalkerEvent.RemainderPlaced.class).toList().map(placed -> new Beat.FreeMove());
    }

    @Override
    public void follow(Table<DuelState> table, int duelist, Standing before) {
        Standing after = table.state().standing(duelist);
        if (after.paysInHitPoints() && !after.isOut() && after.hitPoints() != before.hitPoints()) {
            table.scene(PlaneswalkerScene.class)
                    .get()
                    .casters()
                    .find(table.state().duelist(duelist).name())
                    .filter(caster -> caster.life() != after.hitPoints())
                    .forEach(caster -> table.playUntold(Edit.of(caster.withLife(after.hitPoints()))));
        }
    }

    @Override
    public void remove(Table<DuelState> table, int duelist) {
        table.play(LeaveCombat.of(table.state().duelist(duelist).name()));
    }

    @Override
    public Seq<Action<?, ?>> candidates(Game<?> game, DuelState state, Aims aims) {
        return PlaneswalkerMoves.of(game, state);
    }

    @Override
    public Prospect prospect(Game<?> game, DuelState state, int duelist, Appraiser appraiser) {
        return PlaneswalkerProspect.of(
                (Planeswalker) game.system(), (PlaneswalkerScene) game.scene(), state, duelist, appraiser);
    }

    @Override
    public double worthOfAModifier() {
        return 0;
    }
}
