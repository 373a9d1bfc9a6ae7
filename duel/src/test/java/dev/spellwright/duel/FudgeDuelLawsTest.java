package dev.spellwright.duel;

import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.testkit.MagicSystemLaws;

class FudgeDuelLawsTest extends MagicSystemLaws<FudgeScene> {
    static final Duels.Generator<FudgeScene> GENERATOR =
            new Duels.Generator<>(Fudge.standard(), random -> Duels.fudge(random, 2 + random.nextInt(3), 3));

    FudgeDuelLawsTest() {
        super(GENERATOR);
    }
}
