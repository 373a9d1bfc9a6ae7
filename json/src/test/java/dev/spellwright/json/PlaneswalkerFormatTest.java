package dev.spellwright.json;

import dev.spellwright.planeswalker.PlaneswalkerGenerator;
import dev.spellwright.planeswalker.PlaneswalkerScene;

class PlaneswalkerFormatTest extends FormatLaws<PlaneswalkerScene> {
    PlaneswalkerFormatTest() {
        super(new PlaneswalkerGenerator(), JsonFormat.planeswalker());
    }
}
