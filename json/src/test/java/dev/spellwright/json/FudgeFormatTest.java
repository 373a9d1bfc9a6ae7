package dev.spellwright.json;

import dev.spellwright.fudge.FudgeGenerator;
import dev.spellwright.fudge.FudgeScene;

class FudgeFormatTest extends FormatLaws<FudgeScene> {
    FudgeFormatTest() {
        super(new FudgeGenerator(), JsonFormat.fudge());
    }
}
