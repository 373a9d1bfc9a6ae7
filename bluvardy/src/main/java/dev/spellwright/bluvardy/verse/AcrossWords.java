package dev.spellwright.bluvardy.verse;

import dev.spellwright.bluvardy.verse.internal.WeakWords;
import dev.spellwright.bluvardy.verse.internal.Word;
import java.util.ArrayList;
import java.util.List;

/** Hears rhymes whose stressed vowel lies before the last word: "bind him" and "find him", or "poet" and "know it". */
final class AcrossWords {
    private AcrossWords() {}

    /** What is heard across words, if it says more than the end words did alone. */
    static Rhyme improve(Rhyme alone, Couplet couplet) {
        List<String> first = couplet.first().lastWords();
        List<String> second = couplet.second().lastWords();
        if (first.isEmpty() || second.isEmpty()) {
            return alone;
        }
        return first.get(0).equals(second.get(0))
                ? beforeSharedWords(alone, first, second)
                : runTogether(alone, first, second);
    }

    /** Both lines end in the same weak words, so the rhyme falls on the words before them. */
    private static Rhyme beforeSharedWords(Rhyme alone, List<String> first, List<String> second) {
        int words = Math.min(first.size(), second.size());
        int shared = 0;
        while (shared < words && first.get(shared).equals(second.get(shared))) {
            shared++;
        }
        if (shared == words || alone.rhymes()) {
            return alone;
        }
        String firstHost = first.get(shared);
        String secondHost = second.get(shared);
        if (Rhyme.sameWord(firstHost, secondHost) || !canBeStressed(firstHost) || !canBeStressed(secondHost)) {
            return alone;
        }
        Word a = Word.of(firstHost);
        Word b = Word.of(secondHost);
        RhymeGrade grade = a.gradeWith(b);
        a = withWeakWords(a, first, shared);
        b = withWeakWords(b, second, shared);
        Rhyme heard = rhyme(grade == RhymeGrade.NONE ? a.hearFromStress(b) : grade, a, b);
        // "Come out" and "go out" stress the word that they share, as do "to me" and "for me".
        boolean stressIsEarlier =
                WeakWords.isPronoun(first.get(0)) && !(WeakWords.isWeak(firstHost) && WeakWords.isWeak(secondHost));
        return heard.rhymes() || stressIsEarlier ? heard : alone;
    }

    private static Rhyme runTogether(Rhyme alone, List<String> first, List<String> second) {
        Rhyme best = alone;
        List<Word> firstEndings = endings(first);
        List<Word> secondEndings = endings(second);
        for (int i = 0; i < firstEndings.size(); i++) {
            for (int j = i == 0 ? 1 : 0; j < secondEndings.size(); j++) {
                // "Find him" and "find them" repeat the word that would carry the rhyme.
                RhymeGrade grade = first.get(i).equals(second.get(j))
                        ? RhymeGrade.NONE
                        : firstEndings.get(i).hearFromStress(secondEndings.get(j));
                if (!best.grade().isAtLeast(grade)) {
                    best = rhyme(grade, firstEndings.get(i), secondEndings.get(j));
                }
            }
        }
        return best;
    }

    /** The last word, then the last two run together, and so on. */
    private static List<Word> endings(List<String> lastFirst) {
        List<Word> endings = new ArrayList<>();
        for (int host = 0; host == 0 || (host < lastFirst.size() && canBeStressed(lastFirst.get(host))); host++) {
            endings.add(withWeakWords(Word.of(lastFirst.get(host)), lastFirst, host));
        }
        return endings;
    }

    private static Word withWeakWords(Word host, List<String> lastFirst, int weakWords) {
        Word ending = host;
        for (int i = weakWords - 1; i >= 0; i--) {
            ending = ending.followedBy(lastFirst.get(i));
        }
        return ending;
    }

    private static boolean canBeStressed(String word) {
        return !WeakWords.isArticle(word) && Line.endsInLatin(word);
    }

    private static Rhyme rhyme(RhymeGrade grade, Word first, Word second) {
        return new Rhyme(grade, first.spelling(), second.spelling(), first.guessed() || second.guessed());
    }
}
