package dev.spellwright.bluvardy.verse;

import dev.spellwright.bluvardy.verse.internal.RhymeFinder;
import dev.spellwright.bluvardy.verse.internal.Spelling;
import dev.spellwright.bluvardy.verse.internal.WeakWords;
import dev.spellwright.bluvardy.verse.internal.Word;
import dev.spellwright.core.InvalidValueException;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.List;

/** The built-in judges. */
enum EnglishJudge implements RhymeJudge {
    BY_SOUND {
        @Override
        public Rhyme judge(Couplet couplet) {
            Rhyme alone = judgeEndWords(couplet);
            boolean settled = alone.grade() == RhymeGrade.PERFECT || alone.grade() == RhymeGrade.UNJUDGED;
            return settled || !(endsWeakly(couplet.firstWord()) || endsWeakly(couplet.secondWord()))
                    ? alone
                    : AcrossWords.improve(alone, couplet);
        }

        @Override
        Rhyme compare(String first, String second) {
            Word a = Word.of(first);
            Word b = Word.of(second);
            return new Rhyme(a.gradeWith(b), first, second, a.guessed() || b.guessed());
        }

        @Override
        public Seq<String> rhymesFor(String wordOrLine, int most) {
            if (most < 0) {
                throw new InvalidValueException("most", "must be at least 0, but is " + most);
            }
            Line line = Line.of("wordOrLine", wordOrLine);
            String word = line.wordBeforeAside();
            if (word.isEmpty() || !Line.endsInLatin(word)) {
                return Array.empty();
            }
            List<String> words = line.lastWords();
            boolean leans = WeakWords.isPronoun(word) && words.size() > 1 && !WeakWords.isWeak(words.get(1));
            Word phrase = leans ? Word.of(words.get(1)).followedBy(word) : null;
            return Array.ofAll(RhymeFinder.english().find(Word.of(line.sounded(word)), phrase, most));
        }
    },
    BY_SPELLING {
        @Override
        public Rhyme judge(Couplet couplet) {
            return judgeEndWords(couplet);
        }

        @Override
        Rhyme compare(String first, String second) {
            RhymeGrade grade = Spelling.suggestsRhyme(first, second) ? RhymeGrade.SPELLING : RhymeGrade.NONE;
            return new Rhyme(grade, first, second, true);
        }
    };

    /** Grades two different words in Latin letters. */
    abstract Rhyme compare(String first, String second);

    Rhyme judgeEndWords(Couplet couplet) {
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
        if (!Line.endsInLatin(first) || !Line.endsInLatin(second)) {
            return new Rhyme(RhymeGrade.UNJUDGED, first, second, false);
        }
        if (Rhyme.sameWord(first, second)) {
            return new Rhyme(RhymeGrade.NONE, first, second, false);
        }
        return compare(first, second);
    }

    /** Whether the word or its last part may be unstressed, or is an aside that such a word may stand before. */
    private static boolean endsWeakly(String word) {
        return WeakWords.isWeak(word.substring(word.lastIndexOf('-') + 1)) || Line.mayBeAside(word);
    }
}
