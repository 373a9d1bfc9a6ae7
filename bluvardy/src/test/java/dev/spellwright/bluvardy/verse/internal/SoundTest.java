package dev.spellwright.bluvardy.verse.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class SoundTest {
    /** The dictionary's file holds these codes, so they change only with it. */
    @Test
    void aPhonemeIsAByteWithABitForStress() {
        assertThat(Sound.parse("AA1 B AE2 AH0 ZH")).isEqualTo(0x41_10_42_03_27L);
        assertThatThrownBy(() -> Sound.parse("AY1 Q")).hasMessage("not a phoneme: Q");
    }

    @Test
    void aSoundComesApartAtItsVowels() {
        long undo = Sound.parse("AH N D UW Z");
        assertThat(Sound.coda(undo)).isEqualTo(Sound.parse("Z"));
        assertThat(Sound.lastSyllables(undo, 1)).isEqualTo(Sound.parse("UW Z"));
        assertThat(Sound.stressFirst(undo)).isEqualTo(Sound.parse("AH1 N D UW Z"));
        assertThat(Sound.endsIn(undo, Sound.setOf("Z S"))).isTrue();
        assertThat(Sound.endsIn(undo, Sound.setOf("D S"))).isFalse();
    }

    @Test
    void soundsTooLongToKeepWholeRhymeWhenAllThatIsKeptAgrees() {
        long ending = Sound.parse("AH N AH L IH Z AH M");
        assertThat(Sound.rhymesPerfectly(ending, ending)).isTrue();
    }
}
