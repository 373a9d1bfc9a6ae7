package tour;

import dev.spellwright.bluvardy.verse.Rhyme;
import dev.spellwright.bluvardy.verse.RhymeJudge;
import dev.spellwright.core.Answer;
import dev.spellwright.core.Game;
import dev.spellwright.core.Journal;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.simulation.Simulation;
import dev.spellwright.core.simulation.Tally;
import dev.spellwright.duel.DuelFormat;
import dev.spellwright.json.Document;
import dev.spellwright.json.JsonFormat;
import dev.spellwright.json.JsonFormats;
import dev.spellwright.json.Scenario;
import io.vavr.control.Either;
import java.util.List;
import java.util.Map;

/** Goes once through the library, and prints what happens. Every platform must print the same bytes. */
public final class Tour {
    private static final JsonFormats FORMATS = DuelFormat.formats().with(Brawl.FORMAT);

    private static final String WORDS =
            "fire, glarbed, snorfing, zibbles, flumination, quorience, blithely, xkcd, 1200th, naïveté,"
                    + " FLAMBÉE, wyrm's, o'er, grokkable, yarple, dark :), light.12, ночь, thrummeth, orc-ish";

    private Tour() {}

    public static void main(String[] args) {
        if (args.length > 0) {
            Characters.print();
            return;
        }
        rhymes();
        dice();
        for (String yaml : Scenarios.ALL) {
            Scenario<?> scenario = get(FORMATS.readScenario(Document.yaml(yaml)));
            play(scenario);
            Brawl.play(scenario.start(Dice.seeded(3)), FORMATS);
            Duels.play(scenario);
        }
        Duels.study();
        mistakes();
        say("The end.");
    }

    private static void rhymes() {
        RhymeJudge judge = RhymeJudge.bySound();
        for (String line :
                List.of("and see me through", "a café crew", "a zorblew", "the number 2", "a clown", "ＢＬＵＥ")) {
            Rhyme rhyme = judge.judge("Give me a clue", line);
            say(rhyme.secondWord() + ": " + rhyme.grade() + (rhyme.guessed() ? ", guessed" : ""));
        }
        // Words that no dictionary has are guessed by patterns, and each platform has its own engine for those.
        for (String word : WORDS.split(", ", -1)) {
            say(word + ": " + judge.rhymesFor(word, 5).mkString(" ") + "; "
                    + RhymeJudge.bySpelling().judge("a station", word).grade());
        }
    }

    private static void dice() {
        for (String formula :
                List.of("4d6kh3", "2d6! + 1d8 [fire] - 1", "4dF", "40d6", "10d10>=7", "floor((1d20 + 3) / 2)")) {
            DiceExpression dice = get(DiceExpression.parse(formula));
            var odds = get(dice.odds());
            say(get(dice.roll(Dice.seeded(-7))));
            say(odds.mean() + " " + odds.atLeast(odds.quantile(0.9)) + " " + odds.variance());
        }
        DiceExpression dice = get(DiceExpression.parse("3d6"));
        var simulation = Simulation.of((Dice each) -> dice.roll(each).map(roll -> roll.total()));
        var tally = get(simulation.run(5, 2000));
        check(tally.equals(get(simulation.withThreads(3).run(5, 2000))), "Threads change a tally");
        say(tally);
        say(tally.mean(total -> total));
        // Halves, which a platform might round in its own way.
        for (long wins = 0; wins <= 2000; wins++) {
            var halves = Tally.of(Map.of(true, wins, false, 2000 - wins));
            say(halves.chanceOf(true).toPercent() + " " + halves.mean(won -> won ? -1 : 0));
        }
    }

    private static <S extends Scene> void play(Scenario<S> scenario) {
        Journal<S> journal = Journal.of(scenario.start(Dice.seeded(11)));
        JsonFormat<S> format = FORMATS.formatOf(journal.game());
        for (var action : scenario.actions()) {
            say(get(journal.game().preview(action)).summary());
            journal = get(journal.play(action));
            say(journal.entries().last().result().summary());
        }
        say(journal.game().choices("ZOE\u0308").map(move -> move.describe()).mkString("; "));
        Document saved = format.write(journal);
        say(saved.text());
        check(get(get(format.readJournal(saved)).replay()).equals(journal.game()), "A journal replays differently");
        saveAndLoad(journal.game());
    }

    static void saveAndLoad(Game<?> game) {
        Document saved = FORMATS.write(game);
        say(saved.text());
        check(get(FORMATS.readGame(saved)).equals(game), "A save loads differently");
    }

    private static void mistakes() {
        for (String formula : List.of("2d", "1 d 6 7", "3d6 +* 2", "1d6\u001b[31m", "99999999999d6", "1d6/0")) {
            say(DiceExpression.parse(formula).getLeft().message());
        }
        for (String yaml : List.of("system: Fudge\ncasters: [{name: Ada, magic: Grate}]", "system: [Fudge")) {
            say(FORMATS.readScenario(Document.yaml(yaml)).getLeft().message());
        }
        // Each version of Jackson words its part of the message in its own way.
        for (String json : List.of("{\"system\": \"Fudge\",\n\"casters\": [", "{\"system\": 1.5e3}", "[".repeat(100))) {
            say(FORMATS.readGame(Document.json(json)).getLeft().code());
        }
    }

    static <T> T get(Either<Refusal, T> answer) {
        return Answer.of(answer).orThrow();
    }

    static void check(boolean holds, String otherwise) {
        if (!holds) {
            throw new AssertionError(otherwise);
        }
    }

    static void say(Object told) {
        System.out.println(told);
    }
}
