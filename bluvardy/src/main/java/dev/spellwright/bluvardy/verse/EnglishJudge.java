package dev.spellwright.bluvardy.verse;

import dev.spellwright.bluvardy.verse.internal.Guess;
import dev.spellwright.bluvardy.verse.internal.NearRhyme;
import dev.spellwright.bluvardy.verse.internal.Pronunciations;
import dev.spellwright.bluvardy.verse.internal.Sound;
import dev.spellwright.bluvardy.verse.internal.Spelling;

/** The built-in judges. */
enum EnglishJudge implements RhymeJudge {
    BY_SOUND {
        @Override
        Rhyme compare(String first, String second) {
            Pronunciations dictionary = Pronunciations.english();
            long[] firstSounds = dictionary.soundsOf(first);
            long[] secondSounds = dictionary.soundsOf(second);
            if (firstSounds.length == 0 || secondSounds.length == 0) {
                RhymeGrade guess = best(first, Guess.soundsOf(first), second, Guess.soundsOf(second));
                return guess == RhymeGrade.NONE
                        ? BY_SPELLING.compare(first, second)
                        : new Rhyme(guess, first, second, true);
            }
            RhymeGrade grade = best(first, firstSounds, second, secondSounds);
            if (grade == RhymeGrade.NONE && Spelling.sharesAVowel(first, second)) {
                // Weak last syllables, as in shadow and window, are too common to rhyme even for the eye.
                boolean weak = !NearRhyme.takesBeat(firstSounds[0]) && !NearRhyme.takesBeat(secondSounds[0]);
                if (weak ? Spelling.endsAlikeTwice(first, second) : Spelling.endsAlike(first, second)) {
                    grade = RhymeGrade.SPELLING;
                }
            }
            return new Rhyme(grade, first, second, false);
        }
    },
    BY_SPELLING {
        @Override
        Rhyme compare(String first, String second) {
            RhymeGrade grade = Spelling.suggestsRhyme(first, second) ? RhymeGrade.SPELLING : RhymeGrade.NONE;
            return new Rhyme(grade, first, second, true);
        }
    };

    /** Grades two different words in Latin letters. */
    abstract Rhyme compare(String first, String second);

    @Override
    public Rhyme judge(Couplet couplet) {
        Rhyme asWritten = judgeWords(couplet.firstWord(), couplet.secondWord());
        if (asWritten.rhymes()) {
            return asWritten;
        }
        String first = couplet.first().wordBeforeAside();
        String second = couplet.second().wordBeforeAside();
        String firstSounded = couplet.first().sounded(first);
        String secondSounded = couplet.second().sounded(second);
        if (first.equals(second)
                || (firstSounded.equals(couplet.firstWord()) && secondSounded.equals(couplet.secondWord()))) {
            return asWritten;
        }
        Rhyme reread = judgeWords(firstSounded, secondSounded);
        return reread.rhymes() ? new Rhyme(reread.grade(), first, second, true) : asWritten;
    }

    private Rhyme judgeWords(String first, String second) {
        if (!endsInLatin(first) || !endsInLatin(second)) {
            return new Rhyme(RhymeGrade.UNJUDGED, first, second, false);
        }
        if (Rhyme.sameWord(first, second)) {
            return new Rhyme(RhymeGrade.NONE, first, second, false);
        }
        return compare(first, second);
    }

    private static boolean endsInLatin(String word) {
        return word.isEmpty() || word.charAt(word.length() - 1) <= 'z';
    }

    private static RhymeGrade best(String first, long[] firstSounds, String second, long[] secondSounds) {
        RhymeGrade best = RhymeGrade.NONE;
        for (long a : firstSounds) {
            for (long b : secondSounds) {
                if (Sound.rhymesPerfectly(a, b)) {
                    return RhymeGrade.PERFECT;
                }
                if (NearRhyme.holds(a, b, Spelling.lastVowelLetter(first) == Spelling.lastVowelLetter(second))) {
                    best = RhymeGrade.NEAR;
                }
            }
        }
        return best;
    }
}
