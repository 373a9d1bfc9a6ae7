package dev.spellwright.examples.slots;

import static dev.spellwright.examples.slots.SpellSlots.FORMAT;
import static dev.spellwright.testkit.Refusals.accepted;

import dev.spellwright.testkit.SaveLaws;

class SpellSlotsSaveTest extends SaveLaws<SpellSlots.Party> {
    SpellSlotsSaveTest() {
        super(new SpellSlotsGenerator(), game -> accepted(FORMAT.readGame(FORMAT.write(game))));
    }
}
