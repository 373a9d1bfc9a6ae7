package dev.spellwright.bluvardy;

import dev.spellwright.bluvardy.verse.Couplet;
import dev.spellwright.bluvardy.verse.Verse;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.text.Text;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;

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

    /** The verse's couplets, or the first thing wrong with it. */
    static Either<Refusal, Seq<Couplet>> check(Bluvardy rules, BluvardySpell spell, Verse verse, RhymeRuling ruling) {
        boolean judged = ruling == RhymeRuling.BY_JUDGE;
        if (verse.lineCount() < spell.linesNeeded()) {
            return Either.left(
                    BluvardyReason.VERSE_TOO_SHORT.refuse(spell.name(), spell.linesNeeded(), verse.lineCount()));
        }
        if (judged && verse.lineCount() % 2 != 0) {
            return Either.left(BluvardyReason.UNPAIRED_LINE.refuse(verse.lineCount()));
        }
        Seq<Couplet> couplets = RhymeSchemeRule.couplets(rules, verse);
        int repeated = couplets.size() > 1 ? firstRepeated(rules, couplets) : couplets.size();
        for (int i = 0; judged && i < repeated; i++) {
            if (!RhymeRule.rhymes(rules, couplets.get(i))) {
                Option<Refusal> otherScheme = RhymeSchemeRule.refusalAt(rules, verse, i);
                return Either.left(
                        otherScheme.isDefined() ? otherScheme.get() : RhymeRule.refusal(rules, i + 1, couplets.get(i)));
            }
        }
        return repeated < couplets.size()
                ? Either.left(BluvardyReason.REPEATED_COUPLET.refuse(repeated + 1, quote(couplets.get(repeated))))
                : Either.right(couplets);
    }

    /** The position of the first couplet that an earlier one would make stale (B10), or else their number. */
    private static int firstRepeated(Bluvardy rules, Seq<Couplet> couplets) {
        SpentCouplets earlier = SpentCouplets.NONE;
        for (int i = 0; i < couplets.size(); i++) {
            Wording said = Wording.of(couplets.get(i), rules.staleness());
            if (earlier.spoils(said, rules.staleness())) {
                return i;
            }
            earlier = earlier.plus(said);
        }
        return couplets.size();
    }

    static String quote(Object words) {
        return Text.shorten(words.toString(), QUOTED);
    }
}
