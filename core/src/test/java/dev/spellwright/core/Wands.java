package dev.spellwright.core;

import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Repeated;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Either;

/** A tiny system for core's tests: a cast costs 1 mana and works if 2d6 reach the target; double ones cost 1 more. */
public record Wands(int target) implements MagicSystem<Wands.Table> {
    public static final Charm SPARK = new Charm("Spark", TreeMap.empty());
    public static final Cast CAST = Cast.of("Ada", "Spark");
    private static final Pool TWO_D6 = Pool.of(2, Die.of(6));
    private static final Pool COIN = Pool.of(1, Die.of(2));

    public record Charm(String name, SortedMap<String, String> data) implements Spell {}

    public record Witch(String name, int mana) implements Caster {
        @Override
        public Roster<Charm> spells() {
            return Roster.of(SPARK);
        }

        @Override
        public SortedMap<Resource, Integer> resources() {
            return TreeMap.of(Resource.MANA, mana);
        }

        @Override
        public SortedMap<String, String> data() {
            return TreeMap.empty();
        }
    }

    public record Table(Roster<Witch> casters) implements Scene {
        public static Table withMana(int mana) {
            return new Table(Roster.of(new Witch("Ada", mana)));
        }
    }

    public record Said(String describe) implements Event {}

    interface Act<R extends Result> extends Action<Table, R> {
        Either<Refusal, Plan<Table, R>> check(Wands rules, Table table);
    }

    public record Wave(Cast cast) implements Act<CastResult> {
        @Override
        public Either<Refusal, Plan<Table, CastResult>> check(Wands rules, Table table) {
            return Casters.find(table.casters, cast.caster())
                    .flatMap(witch -> Casters.findSpell(witch, witch.spells(), cast.spell())
                            .flatMap(spell -> witch.mana < 2
                                    ? Either.left(
                                            CoreReason.NOT_ENOUGH.refuse(witch.name, 2, Resource.MANA, witch.mana))
                                    : Either.right(plan(rules, table, witch, spell))));
        }

        private Plan<Table, CastResult> plan(Wands rules, Table table, Witch witch, Charm spell) {
            return roller -> {
                int roll = roller.roll(witch.name, "wave", TWO_D6);
                boolean works = roll >= rules.target;
                Cost cost = Cost.of(witch.name, Resource.MANA, 1, "wave")
                        .plus(witch.name, Resource.MANA, roll == 2 ? 1 : 0, "fumble");
                Witch after = new Witch(witch.name, witch.mana - cost.total(Resource.MANA));
                Result.Builder result = Result.builder()
                        .cost(cost)
                        .check(new Check(witch.name, "wave", roll, List.empty(), Check.Goal.MATCH, rules.target, works))
                        .event(new Said("It hums."));
                if (roll == 2) {
                    result.event(new Said("It cracks."));
                }
                return new Change<>(
                        new Table(table.casters.with(after)),
                        result.build(works ? Outcome.SUCCESS : Outcome.FAILURE, after, spell, cast.target()));
            };
        }

        @Override
        public String describe() {
            return cast.caster() + " waves";
        }
    }

    /** Tosses a coin each round until it shows 2. */
    public record Fidget(int limit) implements Act<Result> {
        @Override
        public Either<Refusal, Plan<Table, Result>> check(Wands rules, Table table) {
            return Either.right(roller -> {
                Repeated<Integer> end =
                        roller.repeatTimed(1, limit, face -> face == 2, (face, r) -> r.roll("Ada", "toss", COIN));
                return new Change<>(
                        table,
                        Result.builder()
                                .time(Time.ofRounds(end.passes()))
                                .build(end.state() == 2 ? Outcome.SUCCESS : Outcome.UNDER_WAY));
            });
        }

        @Override
        public String describe() {
            return "Ada fidgets";
        }
    }

    public static Game<Table> game(Dice dice) {
        return Game.of(new Wands(7), Table.withMana(10), dice);
    }

    @Override
    public String name() {
        return "Wands";
    }

    @Override
    public <R extends Result> Either<Refusal, Plan<Table, R>> check(Table scene, Action<Table, R> action) {
        return ((Act<R>) action).check(this, scene);
    }

    @Override
    public Action<Table, CastResult> actionFor(Cast cast) {
        return new Wave(cast);
    }

    @Override
    public Seq<Spell> castable(Table scene, String caster) {
        return scene.casters.contains(caster) ? List.of(SPARK) : List.empty();
    }

    @Override
    public Seq<Action<Table, ?>> legalActions(Table scene, String caster) {
        return List.of(new Fidget(3));
    }
}
