package dev.spellwright.testkit;

import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Caster;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Cost;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Spell;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Either;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** A system with one chosen fault, and its generator. A toss costs 1 mana and works on heads. */
final class Faulty implements MagicSystem<Faulty.Table>, GameGenerator<Faulty.Table> {
    enum Fault {
        NONE,
        OWN_RANDOMNESS,
        UNITEMISED_COST,
        OVERDRAWS,
        LISTS_ILLEGAL_MOVES,
        LOADED_IN_PLAY,
        PASSES_DECIDE_OUTCOME
    }

    record Gambler(String name, int mana, Roster<Spell> spells, SortedMap<String, String> data) implements Caster {
        @Override
        public SortedMap<Resource, Integer> resources() {
            return TreeMap.of(Resource.MANA, mana);
        }
    }

    record Table(int mana) implements Scene {
        @Override
        public Roster<Gambler> casters() {
            return Roster.of(new Gambler("Ada", mana, Roster.empty(), TreeMap.empty()));
        }
    }

    record Toss(String describe) implements Action<Table, Result> {}

    private static final Toss TOSS = new Toss("Ada tosses");
    private static final Pool COIN = Pool.of(1, Die.of(2));

    private final Fault fault;
    private final Random own = new Random(1);

    Faulty(Fault fault) {
        this.fault = fault;
    }

    @Override
    @SuppressWarnings("unchecked") // A toss is the only action.
    public <R extends Result> Either<Refusal, Plan<Table, R>> check(Table scene, Action<Table, R> action) {
        if (scene.mana < 1 && fault != Fault.OVERDRAWS) {
            return Either.left(CoreReason.NOT_ENOUGH.refuse("Ada", 1, Resource.MANA, scene.mana));
        }
        Cost cost = Cost.of("Ada", Resource.MANA, fault == Fault.UNITEMISED_COST ? 0 : 1, "toss");
        return Either.right(roller -> new Change<>(new Table(scene.mana - 1), (R)
                Result.builder().cost(cost).build(heads(roller) ? Outcome.SUCCESS : Outcome.FAILURE)));
    }

    private boolean heads(Roller roller) {
        return switch (fault) {
            case OWN_RANDOMNESS -> own.nextBoolean();
            case LOADED_IN_PLAY ->
                toss(roller) || (roller.getClass().getSimpleName().startsWith("Recording") && toss(roller));
            case PASSES_DECIDE_OUTCOME ->
                roller.repeatTimed(false, 3, done -> done, (done, r) -> toss(r)).passes() == 1;
            default -> toss(roller);
        };
    }

    private static boolean toss(Roller roller) {
        return roller.roll("Ada", "toss", COIN) == 1;
    }

    @Override
    public String name() {
        return "Faulty";
    }

    @Override
    public Action<Table, CastResult> actionFor(Cast cast) {
        throw new AssertionError("No spell is castable");
    }

    @Override
    public Seq<Spell> castable(Table scene, String caster) {
        return List.empty();
    }

    @Override
    public Seq<Action<Table, ?>> legalActions(Table scene, String caster) {
        return scene.mana > 0 || fault == Fault.LISTS_ILLEGAL_MOVES ? List.of(TOSS) : List.empty();
    }

    @Override
    public Arbitrary<MagicSystem<Table>> systems() {
        return Arbitraries.just(this);
    }

    @Override
    public Arbitrary<Table> scenes() {
        return Arbitraries.integers().between(20, 40).map(Table::new);
    }

    @Override
    public Action<Table, ?> action(Table scene, Random random) {
        return TOSS;
    }
}
