package dev.spellwright.bluvardy.verse;

import dev.spellwright.bluvardy.verse.internal.Spelling;
import java.util.Objects;

/**
 * What a judge made of a couplet.
 *
 * @param grade how well it rhymes
 * @param firstWord the word that ends the first line, or the words if the rhyme runs across them: "know it"
 * @param secondWord the same for the second line
 * @param guessed whether the judge had to guess how either word is said
 */
public record Rhyme(RhymeGrade grade, String firstWord, String secondWord, boolean guessed) {
    /** Checks that nothing is null. */
    public Rhyme {
        Objects.requireNonNull(grade, "grade");
        Objects.requireNonNull(firstWord, "firstWord");
        Objects.requireNonNull(secondWord, "secondWord");
    }

    /** A grade for the couplet's two end words, reached without guessing. */
    public static Rhyme of(Couplet couplet, RhymeGrade grade) {
        return new Rhyme(grade, couplet.firstWord(), couplet.secondWord(), false);
    }

    /** Whether it is a rhyme of any grade, which is all that the standard rules ask. */
    public boolean rhymes() {
        return grade.isAtLeast(RhymeGrade.SPELLING);
    }

    /**
     * Whether it is no rhyme because both lines end in the same word. "See him" and "take him" do not end the same in
     * this sense: their rhyme would fall on "see" and "take".
     */
    public boolean sameEnding() {
        return grade == RhymeGrade.NONE && !firstWord.isEmpty() && sameWord(firstWord, secondWord);
    }

    /** Whether the two differ at most in their hyphens and apostrophes, as to-night and tonight do. */
    static boolean sameWord(String first, String second) {
        return first.equals(second) || Spelling.lettersOf(first).equals(Spelling.lettersOf(second));
    }
}
