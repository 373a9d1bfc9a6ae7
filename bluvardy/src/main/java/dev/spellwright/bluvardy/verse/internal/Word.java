package dev.spellwright.bluvardy.verse.internal;

import dev.spellwright.bluvardy.verse.RhymeGrade;

/** A word, or a few run together, with the ways in which it may be said. */
public final class Word {
    private final String spelling;
    private final long[] sounds;
    private final boolean guessed;

    Word(String spelling, long[] sounds, boolean guessed) {
        this.spelling = spelling;
        this.sounds = sounds;
        this.guessed = guessed;
    }

    /** Looks up a word in lower case, and guesses at one that the dictionary lacks. */
    public static Word of(String spelling) {
        long[] known = Pronunciations.english().soundsOf(spelling);
        return known.length > 0 ? new Word(spelling, known, false) : new Word(spelling, Guess.soundsOf(spelling), true);
    }

    /** This word with a weak one leaning on it. It has no sound if the other is not weak. */
    public Word followedBy(String weak) {
        return new Word(spelling + ' ' + weak, WeakWords.lean(sounds, WeakWords.soundsOf(weak)), guessed);
    }

    /** As it is written, in lower case. */
    public String spelling() {
        return spelling;
    }

    /** Whether its sounds are a guess. */
    public boolean guessed() {
        return guessed;
    }

    long[] sounds() {
        return sounds;
    }

    /** The best grade of any two of their sounds, or else the grade that their spellings earn. */
    public RhymeGrade gradeWith(Word other) {
        RhymeGrade heard = hear(other);
        return heard == RhymeGrade.NONE && looksLike(other) ? RhymeGrade.SPELLING : heard;
    }

    /** The best grade of any two of their sounds. */
    RhymeGrade hear(Word other) {
        if (anySounds(other, Sound::rhymesPerfectly)) {
            return RhymeGrade.PERFECT;
        }
        return anySounds(other, (a, b) -> isNear(a, other, b)) ? RhymeGrade.NEAR : RhymeGrade.NONE;
    }

    /** As {@link #hear}, for words run together, whose last syllable is no rhyme without the stressed one. */
    public RhymeGrade hearFromStress(Word other) {
        if (anySounds(other, Sound::rhymesPerfectly)) {
            return RhymeGrade.PERFECT;
        }
        boolean near = anySounds(other, (a, b) -> LooseRhyme.holds(LooseRhyme.FORGIVEN_ACROSS_WORDS, a, b));
        return near ? RhymeGrade.NEAR : RhymeGrade.NONE;
    }

    private interface Likeness {
        boolean holds(long first, long second);
    }

    private boolean anySounds(Word other, Likeness likeness) {
        for (long a : sounds) {
            for (long b : other.sounds) {
                if (likeness.holds(a, b)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean isNear(long sound, Word other, long otherSound) {
        char letter = Spelling.lastVowelLetter(spelling);
        char otherLetter = Spelling.lastVowelLetter(other.spelling);
        if (NearRhyme.holds(sound, otherSound, letter == otherLetter)) {
            return true;
        }
        boolean loose = LooseRhyme.holds(LooseRhyme.FORGIVEN, sound, otherSound)
                || LooseEnding.holds(sound, spelling, otherSound, other.spelling)
                || Accent.rhymesWithoutR(sound, letter, otherSound, otherLetter)
                || Accent.rhymesSlurred(sound, otherSound);
        return loose && !Spelling.areFormsOfOneWord(spelling, other.spelling);
    }

    private boolean looksLike(Word other) {
        if (sounds.length > 0
                && other.sounds.length > 0
                && EyeRhyme.sharesAWrittenVowel(sounds[0], spelling, other.sounds[0], other.spelling)) {
            return true;
        }
        return (guessed || other.guessed)
                ? Spelling.suggestsRhyme(spelling, other.spelling)
                : EyeRhyme.endsAlike(sounds[0], spelling, other.sounds[0], other.spelling);
    }
}
