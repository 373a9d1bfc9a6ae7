package dev.spellwright.planeswalker;

import dev.spellwright.testkit.MagicSystemLaws;

class PlaneswalkerLawsTest extends MagicSystemLaws<PlaneswalkerScene> {
    PlaneswalkerLawsTest() {
        super(new PlaneswalkerGenerator());
    }
}
