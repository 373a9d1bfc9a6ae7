package dev.spellwright.duel;

import dev.spellwright.core.Action;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Event;
import dev.spellwright.core.Game;
import dev.spellwright.core.GameRules;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Spell;
import dev.spellwright.core.Table;
import dev.spellwright.core.TableView;
import dev.spellwright.core.Time;
import dev.spellwright.core.text.Text;
import dev.spellwright.fudge.Edit;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCast;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.crafting.Abandon;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.duel.CloseCast;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.duel.HeldCast;
import dev.spellwright.fudge.effects.AddEffect;
import dev.spellwright.fudge.effects.Dispel;
import dev.spellwright.fudge.effects.Effect;
import dev.spellwright.fudge.effects.EndEffect;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.IntSupplier;

/** D7: one cast of a crafted or memorized spell, one roll of crafting, or one dispel. */
record FudgeTurn() implements Style {
    private static final String POWER = "power";

    /** Leaves room for a suffix within the longest name. */
    private static final int NAME_LENGTH = 180;

    /** A backfire's damage falls on hit points. */
    private record Hurt(String caster, int damage) implements Beat {
        @Override
        public void play(Table<DuelState> table) {
            EffectRule.apply(table, table.state().numberOf(caster), SpellEffect.Kind.DAMAGE, "the backfire", damage);
        }
    }

    private record Stunned(String caster) implements Beat {
        @Override
        public void play(Table<DuelState> table) {
            int duelist = table.state().numberOf(caster);
            table.set(
                    table.state().with(duelist, table.state().standing(duelist).withStunned(true)));
        }
    }

    /** A dispel ends what D5 left. */
    private record Dispelled(String effect) implements Beat {
        @Override
        public void play(Table<DuelState> table) {
            for (int i = 0; i < table.state().size(); i++) {
                String bearer = table.state().duelist(i).name();
                LastingRule.end(table, i, lasting -> nameOf(lasting, bearer).equals(effect));
            }
        }
    }

    /** A release is held open, and nobody has countered it yet. */
    private record Held() implements Beat {
        @Override
        public void play(Table<DuelState> table) {
            table.endIn(new FudgeTurn().askNextRival(table));
        }
    }

    @Override
    public String name() {
        return Fudge.standard().name();
    }

    @Override
    public Seq<String> numberNames() {
        return List.of(POWER, EffectRule.MARGIN);
    }

    @Override
    public SortedMap<String, Integer> numbersOf(Spell spell) {
        return TreeMap.of(POWER, ((FudgeSpell) spell).power());
    }

    /** In a duel, what lasts is for a spell's effects to say. */
    @Override
    @SuppressWarnings("unchecked") // The scene is Fudge's.
    public <S extends Scene> Either<Refusal, Game<S>> prepare(Duel duel, Game<S> game) {
        FudgeScene scene = (FudgeScene) game.scene();
        if (scene.heldCast().isDefined()
                || !scene.effects().isEmpty()
                || scene.casters().toSeq().exists(FudgeCaster::stunned)) {
            return Either.left(DuelReason.ALREADY_UNDER_WAY.refuse("a held cast, a lasting effect or a stun"));
        }
        FudgeScene fit = FudgeScene.of(scene.casters()
                .toSeq()
                .map(caster -> caster.withSpells(caster.spells().toSeq().map(spell -> spell.withLasting(false)))));
        return Either.right(Game.of(game.system(), (S) fit, game.dice()));
    }

    @Override
    public Option<String> actorOf(DuelState state, Action<?, ?> action) {
        if (action instanceof FudgeCast cast) {
            return Option.some(cast.caster());
        } else if (action instanceof Craft craft) {
            return Option.some(craft.caster());
        } else if (action instanceof Abandon abandon) {
            return Option.some(abandon.caster());
        } else if (action instanceof Dispel dispel) {
            return Option.some(dispel.caster());
        }
        return action instanceof Counterspell counter ? Option.some(counter.counterer()) : Option.none();
    }

    @Override
    public GameRules<DuelState> extend(GameRules<DuelState> rules) {
        return rules.forbidding(
                        FudgeCast.class,
                        (table, cast) -> Option.when(!cast.counters().isEmpty(), DuelReason.DECLARED_COUNTER::refuse))
                .forbidding(FudgeCast.class, FudgeTurn::notReady)
                .changing(
                        FudgeCast.class,
                        (table, cast) -> cast.withTiming(
                                mayBeCountered(table, cast) ? FudgeCast.Timing.HELD_OPEN : FudgeCast.Timing.AT_ONCE))
                .changing(Craft.class, (table, craft) -> craft.oneTurn());
    }

    private static Option<Refusal> notReady(TableView<DuelState> table, FudgeCast cast) {
        return scene(table)
                .casters()
                .find(cast.caster())
                .filter(caster -> caster.spells().contains(cast.spell()) && !isReady(caster, cast.spell()))
                .map(caster -> DuelReason.NOT_READY.refuse(
                        caster.name(), caster.spells().get(cast.spell()).name()));
    }

    static boolean isReady(FudgeCaster caster, String spell) {
        return caster.remembers(spell) || caster.hasCrafted(spell);
    }

    private static boolean mayBeCountered(TableView<DuelState> table, FudgeCast cast) {
        return rivalsAfter(table.state(), table.state().currentNumber())
                .exists(rival -> table.allows(cast.withCounter(Counterspell.by(rival))));
    }

    /** In the order of turns from the caster's, those who come after a duelist. */
    private static Seq<String> rivalsAfter(DuelState state, int duelist) {
        Seq<Integer> rivals = state.left(state.current().side().other(), state.currentNumber());
        return rivals.drop(rivals.indexOf(duelist) + 1)
                .map(rival -> state.duelist(rival).name());
    }

    /** Each rival who is able to may counter. When none is left, the spell takes effect. */
    private Outcome askNextRival(Table<DuelState> table) {
        DuelState state = table.state();
        Option<String> next = rivalsAfter(state, state.mover()).find(rival -> table.allows(Counterspell.by(rival)));
        table.set(state.with(new DuelState.Turn(state.current().name(), next, false, List.empty())));
        if (next.isDefined()) {
            return Outcome.HELD_OPEN;
        }
        for (HeldCast held : scene(table).heldCast()) {
            CastResult closed = table.play(CloseCast.of()).get();
            landing(state.duel(), closed, closed.target(), held::degree).forEach(beat -> beat.play(table));
        }
        TurnRule.next(table);
        return Outcome.SUCCESS;
    }

    @Override
    public Outcome pass(Table<DuelState> table) {
        return table.state().turn().answering().isDefined() ? askNextRival(table) : Style.super.pass(table);
    }

    @Override
    public Seq<Beat> beats(Duel duel, Result result) {
        // A pass has done all that follows from it.
        if (result.event(DuelEvent.Passed.class).isDefined()) {
            return List.empty();
        }
        if (!(result instanceof CastResult) && result.time().equals(Time.NONE)) {
            return List.of(new Beat.FreeMove());
        }
        if (result.outcome() == Outcome.HELD_OPEN) {
            return List.of(new Held());
        }
        Seq<Beat> beats = result.events().flatMap(event -> beats(duel, result, event));
        if (result instanceof CastResult cast && cast.outcome() == Outcome.SUCCESS) {
            beats = beats.appendAll(landing(
                    duel, cast, cast.target(), () -> cast.checks().head().total()));
        }
        return beats.append(new Beat.TurnOver());
    }

    private Seq<Beat> beats(Duel duel, Result result, Event event) {
        if (event instanceof FudgeEvent.Damaged damaged) {
            return List.of(new Hurt(damaged.caster(), damaged.damage()));
        } else if (event instanceof FudgeEvent.Stunned stunned) {
            return List.of(new Stunned(stunned.caster()));
        } else if (event instanceof FudgeEvent.EffectEnded ended) {
            return List.of(new Dispelled(ended.effect()));
        } else if (event instanceof FudgeEvent.SpellStrayed strayed
                && strayed.victim().isDefined()
                && result instanceof CastResult cast) {
            return EffectRule.landing(duel, this, cast, strayed.victim(), EffectRule.MARGIN, () -> 0);
        }
        return List.empty();
    }

    private Seq<Beat> landing(Duel duel, CastResult cast, Option<String> target, IntSupplier degree) {
        return EffectRule.landing(
                duel,
                this,
                cast,
                target,
                EffectRule.MARGIN,
                () -> degree.getAsInt()
                        - ((FudgeSpell) cast.spell()).difficulty().value());
    }

    /** What lasts is also an effect in the scene, where it can be dispelled; and a stun ends there too. */
    @Override
    public void follow(Table<DuelState> table, int duelist, Standing before) {
        Standing after = table.state().standing(duelist);
        String bearer = table.state().duelist(duelist).name();
        if (before.stunned() && !after.stunned()) {
            scene(table).casters().find(bearer).forEach(caster -> table.playUntold(Edit.of(caster.withStunned(false))));
        }
        for (Standing.Lasting gone :
                before.lasting().filter(lasting -> !after.lasting().exists(lasting::isFrom))) {
            table.playUntold(EndEffect.of(nameOf(gone, bearer)));
        }
        for (Standing.Lasting come :
                after.lasting().filter(lasting -> !before.lasting().exists(lasting::isFrom))) {
            scene(table)
                    .casters()
                    .find(come.caster())
                    .flatMap(caster -> caster.spells().find(come.spell()))
                    .forEach(spell -> table.playUntold(AddEffect.of(
                            Effect.of(spell).withName(nameOf(come, bearer)).on(bearer))));
        }
    }

    static String nameOf(Standing.Lasting lasting, String bearer) {
        String full = lasting.caster() + "'s " + lasting.spell() + " on " + bearer;
        return full.length() <= NAME_LENGTH
                ? full
                : Text.shorten(full, NAME_LENGTH) + " " + Integer.toHexString(full.hashCode());
    }

    @Override
    public Seq<Action<?, ?>> candidates(Game<?> game, DuelState state, Aims aims) {
        return FudgeMoves.of(game, state);
    }

    @Override
    public Prospect prospect(Game<?> game, DuelState state, int duelist, Appraiser appraiser) {
        return FudgeProspect.of((Fudge) game.system(), (FudgeScene) game.scene(), state, duelist, appraiser);
    }

    @Override
    public double worthOfAModifier() {
        return 0.2;
    }

    private static FudgeScene scene(TableView<DuelState> table) {
        return table.scene(FudgeScene.class).get();
    }
}
