package dev.spellwright.core.engine;

import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.graph.BranchMap;
import dev.spellwright.core.graph.Branches;
import dev.spellwright.core.graph.Graph;
import dev.spellwright.core.graph.Numbering;
import dev.spellwright.core.rules.Roller;

/** The graph of any rule from a position and a move to the next position. Each move is explored once for a position. */
final class RuleGraph<P, M> implements Graph<P, M> {
    interface Rule<P, M> {
        P play(P position, M move, Roller roller);
    }

    private static final Branches ONE_STAGE = Branches.certain(0);
    private static final long WORK_OF_A_MOVE = 40;
    private static final long WORK_OF_KEEPING_ONE = 150;
    private static final long BYTES_A_POSITION = 150;

    private final Explorer explorer;
    private final long workOfARun;
    private final Rule<P, M> rule;
    private final Visits visits;
    private final Numbering<P> positions = new Numbering<>();
    private final Numbering<M> moves = new Numbering<>();
    private final BranchMap known = new BranchMap();

    RuleGraph(Explorer explorer, long workOfARun, Visits visits, Rule<P, M> rule) {
        this.explorer = explorer;
        this.workOfARun = workOfARun;
        this.rule = rule;
        this.visits = visits;
    }

    @Override
    public long nodeOf(P position) {
        return positions.numberOf(position);
    }

    @Override
    public P positionOf(long node) {
        return positions.get((int) node);
    }

    @Override
    public boolean expand(long node, M move, Meter meter, Visitor visitor) {
        meter.spend(WORK_OF_A_MOVE);
        long key = node << Integer.SIZE | moves.numberOf(move);
        Branches next = known.get(key);
        if (next == null) {
            P position = positionOf(node);
            next = explorer.explore(
                    meter, workOfARun, WORK_OF_KEEPING_ONE, roller -> nodeOf(rule.play(position, move, roller)));
            if (visits == Visits.MANY) {
                known.put(key, next);
            }
        }
        next.charge(meter);
        visitor.visit(ONE_STAGE, 0, 0, next);
        return true;
    }

    @Override
    public long bytes() {
        return BYTES_A_POSITION * positions.size() + known.bytes();
    }

    @Override
    public Graph<P, M> fresh() {
        return new RuleGraph<>(explorer, workOfARun, visits, rule);
    }
}
