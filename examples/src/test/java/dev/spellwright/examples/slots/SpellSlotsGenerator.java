package dev.spellwright.examples.slots;

import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Roster;
import dev.spellwright.examples.slots.SpellSlots.Formula;
import dev.spellwright.examples.slots.SpellSlots.Invoke;
import dev.spellwright.examples.slots.SpellSlots.Party;
import dev.spellwright.examples.slots.SpellSlots.Wizard;
import dev.spellwright.testkit.GameGenerator;
import dev.spellwright.testkit.Generators;
import io.vavr.collection.TreeMap;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

final class SpellSlotsGenerator implements GameGenerator<Party> {
    static final Roster<Formula> BOOK =
            Roster.of(new Formula("Shield", 1, TreeMap.empty()), new Formula("Fly", 3, TreeMap.empty()));

    @Override
    public Arbitrary<MagicSystem<Party>> systems() {
        return Arbitraries.integers().between(5, 15).map(SpellSlots::new);
    }

    @Override
    public Arbitrary<Party> scenes() {
        Arbitrary<Integer> small = Arbitraries.integers().between(0, 9);
        return Combinators.combine(small, small, small, Generators.data())
                .as((constitution, wounds, slots, data) ->
                        new Party(Roster.of(new Wizard("Vex", constitution, wounds, slots, 9, BOOK, data))));
    }

    @Override
    public Action<Party, ?> action(Party party, Random random) {
        return new Invoke(Cast.of(Generators.nameFrom(random, party.casters()), Generators.nameFrom(random, BOOK)));
    }
}
