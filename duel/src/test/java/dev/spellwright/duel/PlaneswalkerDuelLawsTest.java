package dev.spellwright.duel;

import dev.spellwright.planeswalker.Planeswalker;
import dev.spellwright.planeswalker.PlaneswalkerScene;
import dev.spellwright.testkit.MagicSystemLaws;

class PlaneswalkerDuelLawsTest extends MagicSystemLaws<PlaneswalkerScene> {
    static final Duels.Generator<PlaneswalkerScene> GENERATOR = new Duels.Generator<>(
            Planeswalker.standard(), random -> Duels.planeswalker(random, 2 + random.nextInt(2), 9));

    PlaneswalkerDuelLawsTest() {
        super(GENERATOR);
    }
}
