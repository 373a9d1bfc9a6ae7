package dev.spellwright.planeswalker;

import dev.spellwright.testkit.MagicSystemLaws;
import net.jqwik.api.Tag;

@Tag("slow")
class PlaneswalkerLawsTest extends MagicSystemLaws<PlaneswalkerScene> {
    PlaneswalkerLawsTest() {
        super(new PlaneswalkerGenerator());
    }
}
