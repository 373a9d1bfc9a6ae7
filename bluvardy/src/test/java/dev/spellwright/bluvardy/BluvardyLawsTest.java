package dev.spellwright.bluvardy;

import dev.spellwright.testkit.MagicSystemLaws;

class BluvardyLawsTest extends MagicSystemLaws<BluvardyScene> {
    BluvardyLawsTest() {
        super(new BluvardyGenerator());
    }
}
