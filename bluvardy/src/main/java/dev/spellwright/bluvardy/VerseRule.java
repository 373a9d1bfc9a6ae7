package dev.spellwright.bluvardy;

import dev.spellwright.bluvardy.verse.Couplet;
import dev.spellwright.bluvardy.verse.Rhyme;
import dev.spellwright.bluvardy.verse.RhymeGrade;
import dev.spellwright.bluvardy.verse.Verse;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.text.Text;
import io.vavr.collection.HashSet;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.Locale;

/** B7 and B8: what a verse must be before a spell can be tried with it. */
final class VerseRule {
    /** A refusal quotes no more of a couplet or a word than a chat message has room for. */
    private static final int QUOTED = 120;

    private VerseRule() {}

    /** The verse, unless it is too long to read. */
    static Either<Refusal, Verse> read(String text) {
        return text.length() > Verse.MAX_LENGTH
                ? Either.left(BluvardyReason.VERSE_TOO_LONG.refuse(text.length(), Verse.MAX_LENGTH))
                : Either.right(Verse.of(text));
    }

    /** The first thing wrong with the verse, if anything is. */
    static Option<Refusal> faultOf(Bluvardy rules, BluvardySpell spell, Verse verse, RhymeRuling ruling) {
        if (verse.lineCount() < spell.linesNeeded()) {
            return Option.some(
                    BluvardyReason.VERSE_TOO_SHORT.refuse(spell.name(), spell.linesNeeded(), verse.lineCount()));
        }
        if (verse.lineCount() % 2 != 0) {
            return Option.some(BluvardyReason.UNPAIRED_LINE.refuse(verse.lineCount()));
        }
        HashSet<String> said = HashSet.empty();
        for (int number = 1; number <= verse.couplets().size(); number++) {
            Couplet couplet = verse.couplets().get(number - 1);
            if (said.contains(couplet.key())) {
                return Option.some(BluvardyReason.REPEATED_COUPLET.refuse(number, quote(couplet)));
            }
            if (number < verse.couplets().size()) {
                said = said.add(couplet.key());
            }
            if (ruling == RhymeRuling.BY_JUDGE) {
                Rhyme rhyme = rules.judge().judge(couplet);
                if (!rhyme.grade().isAtLeast(rules.leastGrade())) {
                    return Option.some(poorRhyme(rules, number, couplet, rhyme));
                }
            }
        }
        return Option.none();
    }

    private static Refusal poorRhyme(Bluvardy rules, int number, Couplet couplet, Rhyme rhyme) {
        String first = quote(rhyme.firstWord());
        String second = quote(rhyme.secondWord());
        if (rhyme.grade() == RhymeGrade.UNJUDGED) {
            return BluvardyReason.UNJUDGED_SCRIPT.refuse(number, quote(couplet));
        }
        if (rhyme.rhymes()) {
            return BluvardyReason.WEAK_RHYME.refuse(
                    number, quote(couplet), first, second, name(rhyme.grade()), name(rules.leastGrade()));
        }
        if (rhyme.firstWord().equals(rhyme.secondWord())) {
            return BluvardyReason.SAME_WORD.refuse(number, quote(couplet), first);
        }
        BluvardyReason reason = rhyme.guessed() ? BluvardyReason.DOUBTFUL_RHYME : BluvardyReason.NO_RHYME;
        return reason.refuse(number, quote(couplet), first, second);
    }

    static String quote(Object words) {
        return Text.shorten(words.toString(), QUOTED);
    }

    private static String name(RhymeGrade grade) {
        return grade.name().toLowerCase(Locale.ROOT);
    }
}
