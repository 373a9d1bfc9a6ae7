package dev.spellwright.duel;

import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.testkit.MagicSystemLaws;

class BluvardyDuelLawsTest extends MagicSystemLaws<BluvardyScene> {
    static final Duels.Generator<BluvardyScene> GENERATOR =
            new Duels.Generator<>(Bluvardy.standard(), random -> Duels.bluvardy(random, 2 + random.nextInt(3), 4));

    BluvardyDuelLawsTest() {
        super(GENERATOR);
    }
}
