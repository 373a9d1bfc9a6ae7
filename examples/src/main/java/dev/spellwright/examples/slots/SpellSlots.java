package dev.spellwright.examples.slots;

import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Check;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Event;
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
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Require;
import dev.spellwright.json.JsonFormat;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.control.Either;

/**
 * A fourth system, on the public API alone. A spell uses as many slots as its level. A wounded wizard must first keep
 * their concentration: d20 + Constitution against the base difficulty plus their wounds. A rest gives everything back.
 *
 * @param baseDifficulty the one house rule
 */
public record SpellSlots(int baseDifficulty) implements MagicSystem<SpellSlots.Party> {
    public static final Resource SLOTS = new Resource("slots");
    private static final Pool D20 = Pool.of(1, Die.of(20));

    /** All that saves and scenario files need. */
    public static final JsonFormat<Party> FORMAT = JsonFormat.builder(new SpellSlots(10), Party.class)
            .casters(Wizard.class, Party::new)
            .spells(Formula.class)
            .actions(Deed.class)
            .events(Rested.class)
            .build();

    public SpellSlots {
        Require.range("baseDifficulty", baseDifficulty, 0, 100);
    }

    public record Formula(String name, int level, SortedMap<String, String> data) implements Spell {
        public Formula {
            Require.name("name", name);
            Require.range("level", level, 1, 9);
        }
    }

    public record Wizard(
            String name,
            int constitution,
            int wounds,
            int slots,
            int maxSlots,
            Roster<Formula> spells,
            SortedMap<String, String> data)
            implements Caster {
        public Wizard {
            Require.name("name", name);
            Require.range("constitution", constitution, -10, 20);
            Require.range("wounds", wounds, 0, 100);
            Require.range("slots", slots, 0, Require.range("maxSlots", maxSlots, 0, 1000));
        }

        Wizard with(int wounds, int slots) {
            return new Wizard(name, constitution, wounds, slots, maxSlots, spells, data);
        }

        @Override
        public SortedMap<Resource, Integer> resources() {
            return TreeMap.of(SLOTS, slots);
        }
    }

    public record Party(Roster<Wizard> casters) implements Scene {}

    public record Rested(String wizard) implements Event {
        @Override
        public String describe() {
            return wizard + " wakes whole and refreshed.";
        }
    }

    public sealed interface Deed<R extends Result> extends Action<Party, R> {
        Either<Refusal, Plan<Party, R>> check(SpellSlots rules, Party party);
    }

    public record Invoke(Cast cast) implements Deed<CastResult> {
        @Override
        public Either<Refusal, Plan<Party, CastResult>> check(SpellSlots rules, Party party) {
            return Casters.find(party.casters, cast.caster())
                    .flatMap(wizard -> Casters.findSpell(wizard, wizard.spells, cast.spell())
                            .filterOrElse(
                                    spell -> spell.level <= wizard.slots,
                                    spell ->
                                            CoreReason.NOT_ENOUGH.refuse(wizard.name, spell.level, SLOTS, wizard.slots))
                            .map(spell -> plan(rules, party, wizard, spell)));
        }

        private Plan<Party, CastResult> plan(SpellSlots rules, Party party, Wizard wizard, Formula spell) {
            Wizard after = wizard.with(wizard.wounds, wizard.slots - spell.level);
            return roller -> {
                Result.Builder result = Result.builder().cost(Cost.of(wizard.name, SLOTS, spell.level, "level"));
                boolean held = true;
                if (wizard.wounds > 0) {
                    int roll = roller.roll(wizard.name, "concentration", D20);
                    int difficulty = rules.baseDifficulty + wizard.wounds;
                    held = roll + wizard.constitution >= difficulty;
                    var modifiers = List.of(new Check.Modifier("Constitution", wizard.constitution));
                    result.check(new Check(
                            wizard.name, "concentration", roll, modifiers, Check.Goal.MATCH, difficulty, held));
                }
                return new Change<>(
                        new Party(party.casters.with(after)),
                        result.build(held ? Outcome.SUCCESS : Outcome.FAILURE, after, spell, cast.target()));
            };
        }

        @Override
        public String describe() {
            return cast.caster() + " casts " + cast.spell();
        }
    }

    public record Rest(String caster) implements Deed<Result> {
        @Override
        public Either<Refusal, Plan<Party, Result>> check(SpellSlots rules, Party party) {
            return Casters.find(party.casters, caster)
                    .map(wizard -> Plan.certain(
                            new Party(party.casters.with(wizard.with(0, wizard.maxSlots))),
                            Result.builder()
                                    .cost(Cost.of(wizard.name, SLOTS, wizard.slots - wizard.maxSlots, "rest"))
                                    .event(new Rested(wizard.name))
                                    .build(Outcome.SUCCESS)));
        }

        @Override
        public String describe() {
            return caster + " rests";
        }
    }

    @Override
    public String name() {
        return "Spell Slots";
    }

    @Override
    public <R extends Result> Either<Refusal, Plan<Party, R>> check(Party party, Action<Party, R> action) {
        return action instanceof Deed<R> deed
                ? deed.check(this, party)
                : Either.left(CoreReason.FOREIGN_ACTION.refuse(name()));
    }

    @Override
    public Invoke actionFor(Cast cast) {
        return new Invoke(cast);
    }

    @Override
    public Seq<Spell> castable(Party party, String caster) {
        return party.casters
                .find(caster)
                .toList()
                .flatMap(wizard -> wizard.spells.toSeq().filter(spell -> spell.level <= wizard.slots));
    }

    @Override
    public Seq<Action<Party, ?>> legalActions(Party party, String caster) {
        return party.casters.contains(caster) ? List.of(new Rest(caster)) : List.empty();
    }
}
