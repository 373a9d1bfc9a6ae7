package dev.spellwright.benchmarks;

import dev.diceroll.parser.DiceRollingVisitor;
import dev.diceroll.parser.ResultTree;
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

/** Dice notation beside the peer. The peer always builds its faces, where ours wait to be asked for. */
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
        theirs = peerParser.parse(input.replace("@mod", "3").replace(" ", ""));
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
    public Object bindAndRoll() {
        return rolled(ours.bind("mod", 3).get());
    }

    @Benchmark
    public int rollAndReadFaces() {
        ExpressionRoll roll = rolled(ours);
        int read = roll.total();
        for (int face : roll.faces()) {
            read += face;
        }
        return read;
    }

    @Benchmark
    public int peerRollAndReadFaces() {
        ResultTree roll = peer.visit(theirs);
        return roll.getValue() + faces(roll);
    }

    private static int faces(ResultTree tree) {
        int read = tree.getResults().isEmpty() ? tree.getValue() : 0;
        for (ResultTree part : tree.getResults()) {
            read += faces(part);
        }
        return read;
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
