package dev.spellwright.core.search;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Side;
import dev.spellwright.core.arithmetic.Gcd;
import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.rolling.Stop;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Scores in fractions. The search in doubles goes first: it finds the positions, in an order that puts each after those it leads to. */
final class ExactScores<P, M> implements Scores<P, M, Fraction> {
    private static final long WORK_OF_AN_EDGE = 200;
    private static final long WORK_OF_A_WORD = 40;
    private static final long BYTES_A_FRACTION = 200;

    private final Board<P, M> board;
    private final ApproximateScores<P, M> scout;
    private final ArrayDeque<Long> found = new ArrayDeque<>();
    private final Map<Long, Fraction> scores = new HashMap<>();
    private long bytes;

    ExactScores(Board<P, M> board, Solver.Settings settings) {
        this.board = board;
        this.scout = new ApproximateScores<>(board, settings, this::note);
    }

    @Override
    public Board<P, M> board() {
        return board;
    }

    @Override
    public Solver.Settings settings() {
        return scout.settings();
    }

    @Override
    public long solved() {
        return scores.size();
    }

    @Override
    public int wayOut(long node) {
        return -1;
    }

    private void note(long node) {
        if (scout.loops()) {
            throw new Stop(SearchReason.GAME_LOOPS.refuse());
        }
        found.add(node);
    }

    @Override
    public Fraction of(long node, Meter meter) {
        scout.of(node, meter);
        while (!found.isEmpty()) {
            scout.check(bytes);
            Fraction score = best(found.getFirst(), meter);
            bytes += BYTES_A_FRACTION + score.denominator().bitLength() / 4;
            scores.put(found.removeFirst(), score);
        }
        return Option.of(scores.get(node)).getOrElseThrow(() -> new Stop(SearchReason.GAME_LOOPS.refuse()));
    }

    private Fraction best(long node, Meter meter) {
        P position = board.graph().positionOf(node);
        Option<Side> mover = board.game().mover(position);
        if (mover.isEmpty()) {
            return board.game().score(position);
        }
        Seq<Fraction> each = board.chart().candidates(position).flatMap(move -> Option.of(first(node, move, meter)));
        return (mover.get() == Side.FIRST ? each.max() : each.min()).get();
    }

    @Override
    public @Nullable Fraction after(long node, Side mover, M move, Meter meter) {
        Fraction score = first(node, move, meter);
        return score == null || mover == Side.FIRST ? score : Fraction.ONE.minus(score);
    }

    /** The first side's score after a move. The sum is reduced only once, since that is most of the work. */
    private @Nullable Fraction first(long node, M move, Meter meter) {
        BigInteger[] sum = {BigInteger.ZERO, BigInteger.ONE};
        boolean legal = board.graph().expand(node, move, meter, (first, taken, base, then) -> {
            BigInteger ways = first.total().multiply(then.total());
            for (int i = 0; i < then.size(); i++) {
                Fraction score = known(base + then.target(i));
                BigInteger over = ways.multiply(score.denominator());
                meter.spend(WORK_OF_AN_EDGE + WORK_OF_A_WORD * (over.bitLength() + sum[1].bitLength()) / Integer.SIZE);
                BigInteger common = Gcd.of(sum[1], over);
                BigInteger growth = over.divide(common);
                BigInteger term = score.numerator().multiply(first.weight(taken).multiply(then.weight(i)));
                sum[0] = sum[0].multiply(growth).add(term.multiply(sum[1].divide(common)));
                sum[1] = sum[1].multiply(growth);
            }
        });
        return legal ? Fraction.of(sum[0], sum[1]) : null;
    }

    private Fraction known(long node) {
        return requireNonNull(scores.get(node));
    }
}
