package dev.spellwright.json;

import dev.spellwright.bluvardy.BluvardyGenerator;
import dev.spellwright.bluvardy.BluvardyScene;

class BluvardyFormatTest extends FormatLaws<BluvardyScene> {
    BluvardyFormatTest() {
        super(new BluvardyGenerator(), JsonFormat.bluvardy());
    }
}
