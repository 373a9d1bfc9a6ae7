package dev.spellwright.bluvardy;

import static dev.spellwright.bluvardy.VerseRule.quote;

import dev.spellwright.bluvardy.verse.Couplet;
import dev.spellwright.bluvardy.verse.Rhyme;
import dev.spellwright.bluvardy.verse.RhymeGrade;
import dev.spellwright.core.Refusal;
import io.vavr.collection.Seq;
import java.util.Locale;

/** B8: a couplet must rhyme as well as the table asks, and a word does not rhyme with itself. */
final class RhymeRule {
    private static final int OFFERED = 4;

    private RhymeRule() {}

    static boolean rhymes(Bluvardy rules, Couplet couplet) {
        return rules.judge().judge(couplet).grade().isAtLeast(rules.leastGrade());
    }

    /** Says what is wrong with a couplet that does not rhyme, and offers rhymes for one of its ends. */
    static Refusal refusal(Bluvardy rules, int number, Couplet couplet) {
        Rhyme rhyme = rules.judge().judge(couplet);
        if (rhyme.grade() == RhymeGrade.UNJUDGED) {
            return BluvardyReason.UNJUDGED_SCRIPT.refuse(number, quote(couplet));
        }
        String first = quote(rhyme.firstWord());
        String second = quote(rhyme.secondWord());
        Seq<String> forFirst = offers(rules, first);
        Seq<String> offers = forFirst.isEmpty() ? offers(rules, second) : forFirst;
        String rhymed = forFirst.isEmpty() && !offers.isEmpty() ? second : first;
        String rhymes = offers.isEmpty() ? "none known" : offers.mkString(", ");
        if (rhyme.rhymes()) {
            return BluvardyReason.WEAK_RHYME.refuse(
                    number,
                    quote(couplet),
                    first,
                    second,
                    name(rhyme.grade()),
                    name(rules.leastGrade()),
                    rhymed,
                    rhymes);
        }
        if (rhyme.sameEnding()) {
            return BluvardyReason.SAME_WORD.refuse(number, quote(couplet), first, rhymes);
        }
        BluvardyReason reason = rhyme.guessed() ? BluvardyReason.DOUBTFUL_RHYME : BluvardyReason.NO_RHYME;
        return reason.refuse(number, quote(couplet), first, second, rhymed, rhymes);
    }

    /** Only those that this table would accept. */
    private static Seq<String> offers(Bluvardy rules, String ending) {
        return rules.judge().rhymesFor(ending, OFFERED).filter(word -> rhymes(rules, Couplet.of(ending, word)));
    }

    private static String name(RhymeGrade grade) {
        return grade.name().toLowerCase(Locale.ROOT);
    }
}
