package dev.spellwright.benchmarks;

import dev.diceroll.parser.DiceRollingVisitor;
import dev.diceroll.parser.impl.RegexDice;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.notation.ExpressionRoll;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Dice notation beside the peer. Both sides keep every face. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class Rolling {
    @Param("1d20")
    String input;

    private final SplittableRandom random = new SplittableRandom(1);
    private final DiceRollingVisitor peer = new DiceRollingVisitor(sides -> random.nextInt(sides) + 1);
    private final RegexDice peerParser = new RegexDice();
    private dev.diceroll.parser.DiceExpression theirs;
    private DiceExpression ours;
    private Dice dice = Dice.seeded(1);

    @Setup
    public void parse() {
        theirs = peerParser.parse(input);
        ours = DiceExpression.parse(input).get();
    }

    @Benchmark
    public Object roll() {
        return rolled(ours);
    }

    @Benchmark
    public Object parseAndRoll() {
        return rolled(DiceExpression.parse(input).get());
    }

    @Benchmark
    public Object peerRoll() {
        return peer.visit(theirs);
    }

    @Benchmark
    public Object peerParseAndRoll() {
        return peer.visit(peerParser.parse(input));
    }

    private ExpressionRoll rolled(DiceExpression expression) {
        ExpressionRoll roll = expression.roll(dice).get();
        dice = roll.dice();
        return roll;
    }
}
