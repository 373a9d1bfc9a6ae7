package dev.spellwright.bluvardy.verse;

import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * Stands in for the GM's ear. A host's own judge can be a lambda, such as {@code couplet -> Rhyme.of(couplet,
 * RhymeGrade.PERFECT)}; it must always give the same answer for the same couplet, or previews and replays will not hold.
 */
@FunctionalInterface
public interface RhymeJudge {
    /** Grades a couplet. */
    Rhyme judge(Couplet couplet);

    /** Grades two lines, as {@link Couplet#of} reads them. */
    default Rhyme judge(String firstLine, String secondLine) {
        return judge(Couplet.of(firstLine, secondLine));
    }

    /**
     * Up to {@code most} words that rhyme with a word, or with the end of a line, best and plainest first. A judge
     * offers none unless it overrides this.
     */
    default Seq<String> rhymesFor(String wordOrLine, int most) {
        return List.empty();
    }

    /** The standard judge, which knows how English words are said and guesses at the rest. Always the same object. */
    static RhymeJudge bySound() {
        return EnglishJudge.BY_SOUND;
    }

    /** A rougher judge that loads no dictionary and grades no higher than {@code SPELLING}. Always the same object. */
    static RhymeJudge bySpelling() {
        return EnglishJudge.BY_SPELLING;
    }
}
