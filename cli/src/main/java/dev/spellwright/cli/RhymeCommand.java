package dev.spellwright.cli;

import dev.spellwright.bluvardy.verse.Couplet;
import dev.spellwright.bluvardy.verse.Rhyme;
import dev.spellwright.bluvardy.verse.RhymeGrade;
import dev.spellwright.bluvardy.verse.RhymeJudge;
import dev.spellwright.bluvardy.verse.Verse;
import io.vavr.collection.Seq;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "rhyme",
        description = "Lists words that rhyme with a word or a line, or judges two lines as Bluvardy does.",
        footer = {
            "  spellwright rhyme fire",
            "  spellwright rhyme \"lend my hand a little fire\" --most 5",
            "  spellwright rhyme \"Spark of marsh and glow of mire\" \"lend my hand a little fire\""
        })
final class RhymeCommand extends PrintingCommand {
    private static final int MOST = 1000;
    private static final int OFFERED = 5;

    @Parameters(
            arity = "1..*",
            paramLabel = "LINE",
            description = "A word or a line, or two. Put quotes round each line.")
    List<String> lines = List.of();

    @Option(names = "--most", paramLabel = "N", description = "How many words to list; 20 unless given.")
    int most = 20;

    @Override
    public void run() {
        require(most >= 1 && most <= MOST, "--most must be from 1 to " + MOST + ".");
        require(lines.size() <= 2, "Give one line or two, with quotes round each.");
        String text = String.join("\n", lines);
        require(text.length() <= Verse.MAX_LENGTH, "A verse has at most " + Verse.MAX_LENGTH + " characters.");
        Verse verse = Verse.of(text);
        require(verse.lineCount() >= lines.size(), "Each line needs a word in it.");
        require(verse.lineCount() <= 2, "Give one line or two, not " + verse.lineCount() + ".");
        if (verse.lineCount() == 2) {
            judge(verse.couplets().head());
            return;
        }
        Seq<String> words = RhymeJudge.bySound().rhymesFor(text, most);
        words.forEach(this::print);
        if (words.isEmpty()) {
            note("No word is known to rhyme with \"" + text.strip() + "\".");
        }
    }

    private void judge(Couplet couplet) {
        Rhyme rhyme = RhymeJudge.bySound().judge(couplet);
        print("\"" + rhyme.firstWord() + "\" and \"" + rhyme.secondWord() + "\": " + verdict(rhyme) + "."
                + (rhyme.guessed() ? " The judge had to guess how one of them is said." : ""));
        Seq<String> better = RhymeJudge.bySound().rhymesFor(couplet.firstLine(), OFFERED);
        if (rhyme.grade() != RhymeGrade.PERFECT && !better.isEmpty()) {
            print(better.mkString("Try: ", ", ", "."));
        }
    }

    private static String verdict(Rhyme rhyme) {
        return switch (rhyme.grade()) {
            case PERFECT -> "a perfect rhyme";
            case NEAR -> "a near rhyme";
            case SPELLING -> "a rhyme by spelling alone";
            case NONE -> rhyme.sameEnding() ? "no rhyme, since a word does not rhyme with itself" : "no rhyme";
            case UNJUDGED -> "the judge cannot read this script, so ask the GM";
        };
    }
}
