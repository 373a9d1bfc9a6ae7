package dev.spellwright.fudge;

import dev.spellwright.testkit.MagicSystemLaws;

@net.jqwik.api.Tag("slow")
class FudgeLawsTest extends MagicSystemLaws<FudgeScene> {
    FudgeLawsTest() {
        super(new FudgeGenerator());
    }
}
