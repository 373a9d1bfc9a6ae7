package dev.spellwright.cli;

import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.notation.ExpressionRoll;
import io.vavr.collection.Vector;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "roll",
        description = "Rolls dice notation, and shows every face.",
        footer = {
            "  spellwright roll 4d6kh3 --times 6",
            "  spellwright roll \"8d6 [fire] + 2\" --seed 7",
            "  spellwright roll 1d20+@mod --set mod=3"
        })
final class RollCommand extends SeededCommand {
    private static final int MAX_TIMES = 1_000_000;
    private static final int LINES_BETWEEN_CHECKS = 256;

    @Parameters(arity = "1..*", paramLabel = "EXPR", description = "The dice. Several words make one expression.")
    List<String> words = List.of();

    @Option(names = "--times", paramLabel = "N", description = "How many rolls to make; 1 unless given.")
    int times = 1;

    @Mixin
    NamedValues names = new NamedValues();

    @Override
    public void run() {
        require(times >= 1 && times <= MAX_TIMES, "--times must be from 1 to " + MAX_TIMES + ".");
        words.forEach(word -> require(!word.matches("--[a-z]{3}.*"), "Unknown option: " + word));
        DiceExpression typed = orExit(DiceExpression.parse(String.join(" ", words)));
        DiceExpression expression = names.bind(Vector.of(typed), this).head();
        Dice dice = Dice.seeded(seed());
        for (int i = 0; i < times; i++) {
            ExpressionRoll roll = orExit(expression.roll(dice));
            print(roll.summary());
            dice = roll.dice();
            // Asking flushes, so only now and then.
            if (i % LINES_BETWEEN_CHECKS == 0 && out().checkError()) {
                return;
            }
        }
    }
}
