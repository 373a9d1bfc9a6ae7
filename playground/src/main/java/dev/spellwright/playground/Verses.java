package dev.spellwright.playground;

import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.bluvardy.BluvardyCast;
import dev.spellwright.bluvardy.BluvardyReason;
import dev.spellwright.bluvardy.verse.Couplet;
import dev.spellwright.bluvardy.verse.RhymeJudge;
import dev.spellwright.bluvardy.verse.Verse;
import dev.spellwright.core.Move;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Scene;
import dev.spellwright.duel.Duel;
import io.vavr.collection.List;
import io.vavr.control.Either;
import io.vavr.control.Option;

/** A Bluvardy verse while it is being typed. */
final class Verses {
    private static final int RHYMES = 12;

    private Verses() {}

    /** It has odds just when the rules would let it be cast. */
    static <S extends Scene> Answer judge(Move<S> move, String words) {
        Move<S> spoken = move.saying(words);
        Option<Refusal> refusal = move.game().refusalOf(spoken.action());
        Bluvardy rules = (Bluvardy) move.game().system();
        RhymeJudge judge = rules.judge();
        Verse verse = Verse.of(words.length() > Verse.MAX_LENGTH ? "" : words);
        int last = verse.lineCount() - 1;
        Option<Couplet> wanting = verse.lineCount() % 2 == 1
                ? Option.some(verse.pair(last, last))
                : verse.couplets()
                        .lastOption()
                        .filter(couplet -> !judge.judge(couplet).grade().isAtLeast(rules.leastGrade()));
        Option<Refusal> tooShort = refusal.filter(fault -> fault.reason() == BluvardyReason.VERSE_TOO_SHORT);
        return Answer.of("lines", verse.lineCount())
                .with("needed", tooShort.flatMap(fault -> fault.details().get("needed")))
                .with(
                        "couplets",
                        verse.couplets()
                                .map(judge::judge)
                                .map(rhyme -> Answer.of("words", rhyme.firstWord() + " / " + rhyme.secondWord())
                                        .with("grade", Requests.word(rhyme.grade()))))
                .with("rhymeWith", wanting.map(Couplet::firstWord))
                .with(
                        "rhymes",
                        wanting.map(couplet -> judge.rhymesFor(couplet.firstLine(), RHYMES))
                                .getOrElse(List.empty()))
                .with("fault", refusal.map(Verses::message))
                .with("odds", refusal.isEmpty() ? MoveOdds.of(spoken) : Option.none());
    }

    /** Every line lacks its rhyme until it is finished, and the page shows the words and their rhymes itself. */
    private static String message(Refusal fault) {
        return fault.reason() == BluvardyReason.NO_RHYME || fault.reason() == BluvardyReason.DOUBTFUL_RHYME
                ? fault.message("Couplet {number} does not rhyme yet.")
                : fault.message();
    }

    /** The verse that the computer would speak. */
    static <S extends Scene> Either<Refusal, Answer> muse(Move<S> move) {
        return Duel.<S>playable().complete(move.game(), move.action()) instanceof BluvardyCast cast
                ? Either.right(Answer.of("verse", cast.verse().replace(" / ", "\n")))
                : Either.left(PageReason.NO_VERSE.refuse());
    }
}
