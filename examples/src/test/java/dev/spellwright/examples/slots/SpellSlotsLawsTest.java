package dev.spellwright.examples.slots;

import dev.spellwright.testkit.MagicSystemLaws;

class SpellSlotsLawsTest extends MagicSystemLaws<SpellSlots.Party> {
    SpellSlotsLawsTest() {
        super(new SpellSlotsGenerator());
    }
}
