package dev.spellwright.bluvardy;

import dev.spellwright.bluvardy.verse.Couplet;
import dev.spellwright.bluvardy.verse.Verse;
import dev.spellwright.core.Refusal;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** B8: lines pair up in order or, where the table allows it, alternately within four (ABAB or ABCB). */
final class RhymeSchemeRule {
    /** One way to pair the lines from some point to the end, and how many of its pairs do not rhyme. */
    private record Reading(List<Couplet> pairs, int faults) {
        Reading after(List<Couplet> earlier, int earlierFaults) {
            return new Reading(pairs.prependAll(earlier), faults + earlierFaults);
        }
    }

    private RhymeSchemeRule() {}

    /** The pairs of lines that are judged and used up. An odd last line is in none, nor are the A and C of ABCB. */
    static Seq<Couplet> couplets(Bluvardy rules, Verse verse) {
        return rules.rhymeScheme() == RhymeScheme.COUPLETS ? verse.couplets() : bestReading(rules, verse);
    }

    /** Where the rules ask for couplets, recognises four lines that rhyme only alternately, from a couplet that fails. */
    static Option<Refusal> refusalAt(Bluvardy rules, Verse verse, int couplet) {
        List<Couplet> pairs =
                rules.rhymeScheme() == RhymeScheme.COUPLETS ? alternatePairs(rules, verse, couplet) : List.empty();
        return Option.when(
                !pairs.isEmpty() && !RhymeRule.rhymes(rules, verse.couplets().get(couplet + 1)),
                () -> BluvardyReason.ALTERNATE_RHYME.refuse(
                        2 * couplet + 1, 2 * couplet + 4, pairs.size() == 2 ? "ABAB" : "ABCB"));
    }

    /** The reading with the fewest faults, found from the end. Couplets win a tie. */
    private static Seq<Couplet> bestReading(Bluvardy rules, Verse verse) {
        Reading next = new Reading(List.empty(), 0);
        Reading afterNext = next;
        for (int i = verse.couplets().size() - 1; i >= 0; i--) {
            Couplet couplet = verse.couplets().get(i);
            Reading inOrder = next.after(List.of(couplet), RhymeRule.rhymes(rules, couplet) ? 0 : 1);
            List<Couplet> pairs = inOrder.faults > afterNext.faults ? alternatePairs(rules, verse, i) : List.empty();
            Reading best = pairs.isEmpty() ? inOrder : afterNext.after(pairs, 0);
            afterNext = next;
            next = best;
        }
        return next.pairs.toArray();
    }

    /** The rhyming pairs in the four lines that start at a couplet: two for ABAB, one for ABCB, and otherwise none. */
    private static List<Couplet> alternatePairs(Bluvardy rules, Verse verse, int couplet) {
        int line = 2 * couplet;
        if (line + 3 >= verse.lineCount() || !RhymeRule.rhymes(rules, verse.pair(line + 1, line + 3))) {
            return List.empty();
        }
        return List.of(verse.pair(line, line + 2))
                .filter(pair -> RhymeRule.rhymes(rules, pair))
                .append(verse.pair(line + 1, line + 3));
    }
}
