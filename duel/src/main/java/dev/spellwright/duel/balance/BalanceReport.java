package dev.spellwright.duel.balance;

import dev.spellwright.duel.SpellEffect;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Locale;

/**
 * What a {@link Balance} study found. A score is the chance of winning plus half the chance of a draw, from 0 to 1.
 * Unless it says who goes first, a figure is the average of both orders.
 *
 * @param system the system's name
 * @param seed the seed of its games
 * @param matchups the two sides, and then each pair of rivals alone if that is another duel; or each pair of a roster
 * @param spells each spell of each duelist
 * @param curve the score at each value of a number, if one was varied
 */
public record BalanceReport(
        String system, long seed, Seq<Matchup> matchups, Seq<SpellValue> spells, Option<Curve> curve) {
    /**
     * How duels end for one side.
     *
     * @param wins the chance that it wins
     * @param draws the chance of a draw
     * @param losses the chance that its rival wins
     * @param score its score
     */
    public record Ends(Figure wins, Figure draws, Figure losses, Figure score) {}

    /**
     * The chance that a duel ends within some rounds.
     *
     * @param from the first of them
     * @param to the last of them
     * @param chance the chance
     */
    public record Length(int from, int to, Figure chance) {}

    /**
     * One side against another.
     *
     * @param side the name of the side that the figures are for
     * @param rival the name of the other
     * @param overall how it ends
     * @param goingFirst how it ends when the side goes first
     * @param goingSecond how it ends when the rival does
     * @param firstMove the score that either gains by going first and not second
     * @param rounds how many rounds it lasts on average
     * @param lengths when it ends, up to the last round in which it does in 1 duel of 2,000
     */
    public record Matchup(
            String side,
            String rival,
            Ends overall,
            Ends goingFirst,
            Ends goingSecond,
            Figure firstMove,
            Figure rounds,
            Seq<Length> lengths) {}

    /** What stands out about a spell. */
    public enum Verdict {
        /** Its owner loses 0.2 of score or more without it, and surely 0.1. */
        DOMINANT,
        /** Its owner surely does worse without it. */
        USEFUL,
        /** It is cast, and too few games were played to tell whether it is missed. */
        UNCLEAR,
        /** It is cast, but its owner surely loses less than 0.05 without it. */
        REPLACEABLE,
        /** It is cast less than once in 20 duels, and its owner is not shown to do worse without it. */
        USELESS,
        /** Its owner surely does better without it: it is in the way of better spells, or the computer misplays it. */
        HARMFUL;

        /** The verdict as a lower-case word. */
        public String summary() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * What a spell is worth to one who knows it. In a roster that is the average against all the others.
     *
     * @param duelist its owner
     * @param spell its name
     * @param effects what it does
     * @param casts how often it is cast in a duel, whether or not it works
     * @param loss the score that its owner's side loses without it
     */
    public record SpellValue(String duelist, String spell, Seq<SpellEffect> effects, Figure casts, Figure loss) {
        private static final double DOMINANT = 0.2;
        private static final double SMALL = 0.05;
        private static final double HARDLY_CAST = 0.05;

        /** An exact loss may be real, and still too small to care for. */
        private static final double TRIFLE = 0.001;

        /** What the figures come to. */
        public Verdict verdict() {
            if (loss.low() > TRIFLE) {
                return loss.value() >= DOMINANT && loss.low() >= DOMINANT / 2 ? Verdict.DOMINANT : Verdict.USEFUL;
            }
            if (casts.value() < HARDLY_CAST) {
                return Verdict.USELESS;
            }
            if (loss.high() < -TRIFLE) {
                return Verdict.HARMFUL;
            }
            return loss.high() < SMALL ? Verdict.REPLACEABLE : Verdict.UNCLEAR;
        }
    }

    /**
     * A score at one value of a number.
     *
     * @param value the value
     * @param score the score
     */
    public record Point(int value, Figure score) {}

    /**
     * The score at each value of a number.
     *
     * @param name the duelist or spell that has the number
     * @param number the number's name
     * @param duelist whose side's score it is: that duelist, or the first who knows that spell
     * @param points the scores, by rising value
     */
    public record Curve(String name, String number, String duelist, Seq<Point> points) {}

    /** Tables for a terminal. */
    public String toText() {
        return ReportText.of(this);
    }

    /** One row for each figure, for a spreadsheet. */
    public String toCsv() {
        return ReportCsv.of(this);
    }

    /** JSON with the keys of these records. */
    public String toJson() {
        return ReportJson.of(this);
    }

    /** A whole page with charts, which has no script and loads nothing. */
    public String toHtml() {
        return ReportPage.of(this);
    }
}
