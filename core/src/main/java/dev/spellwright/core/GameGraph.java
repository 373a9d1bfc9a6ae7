package dev.spellwright.core;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.engine.BranchingRoller;
import dev.spellwright.core.engine.Explorer;
import dev.spellwright.core.engine.Shortcuts;
import dev.spellwright.core.graph.BranchMap;
import dev.spellwright.core.graph.Branches;
import dev.spellwright.core.graph.Graph;
import dev.spellwright.core.graph.LongMap;
import dev.spellwright.core.graph.Numbering;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.core.rules.Roller;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * A game as a graph. A node is a scene, a round and a state, each numbered apart, because each step of a {@link Referee}
 * usually depends on only one of them. The system's rule then runs once for a scene, whatever the hit points, and a
 * reaction once for a state, whatever the mana. A rule that {@link TableView looks around} is remembered for its whole
 * node instead.
 */
final class GameGraph<S extends Scene, H> implements Graph<Game<S>, Action<? super S, ?>> {
    private static final int STATE_BITS = 24;
    private static final int ROUND_BITS = 14;
    private static final int SCENE_SHIFT = STATE_BITS + ROUND_BITS;
    private static final long STATE_MASK = (1L << STATE_BITS) - 1;
    private static final long ALL_BUT_SCENE = (1L << SCENE_SHIFT) - 1;
    private static final int ROUND_MASK = (1 << ROUND_BITS) - 1;

    private static final long WORK_OF_A_MOVE = 60;
    private static final long WORK_OF_A_SCENE = 120;
    private static final long WORK_OF_KEEPING_A_SCENE = 700;
    private static final long WORK_OF_A_PART = 15;
    private static final long WORK_OF_A_STATE = 150;

    /** A rule that looks around usually plays something too. */
    private static final long WORK_OF_LOOKING_AROUND = 1200;

    private static final long BYTES_A_SCENE = 700;
    private static final long BYTES_A_STATE = 300;

    // In place of an action's number.
    private static final int REFUSED = -1;
    private static final int UNKNOWN = -2;

    /** In place of the branches of a move that is refused, or of a step that must be looked up by its whole node. */
    private static final Branches ELSEWHERE = Branches.certain(0);

    private static final Branches STAYING = Branches.certain(0);
    private static final int NOTHING_DUE = 0;

    private record AtNode(long node, int cause) {}

    private final Game<S> start;
    private final Referee<S, H> referee;
    private final Visits visits;
    private final Explorer explorer = new Explorer();

    private final Numbering<S> scenes = new Numbering<>();
    private final Numbering<H> states = new Numbering<>();
    private final Numbering<Action<?, ?>> actions = new Numbering<>();

    /** What the host's rules have left to do: reactions that are due, a result to rule on, or an action of their own. */
    private final Numbering<Object> causes = new Numbering<>();

    private final LongMap admitted = new LongMap();
    private final BranchMap bySystem = new BranchMap();
    private final BranchMap byState = new BranchMap();
    private final Map<AtNode, Branches> byNode = new HashMap<>();
    private long bytesByNode;

    private GameGraph(Game<S> start, Referee<S, H> referee, Visits visits) {
        this.visits = visits;
        this.start = start;
        this.referee = referee;
        causes.numberOf(NOTHING_DUE);
    }

    static <S extends Scene> GameGraph<S, ?> of(Game<S> start, Visits visits) {
        Referee<S, ?> referee = start.referee();
        return referee == null
                ? new GameGraph<>(start, new Referee<>(start.system(), GameRules.of("none", Boolean.class)), visits)
                : new GameGraph<>(start, referee, visits);
    }

    @Override
    public Graph<Game<S>, Action<? super S, ?>> fresh() {
        return of(start, visits);
    }

    @Override
    public boolean covers(Game<S> game) {
        return game.rules().isDefined() == start.rules().isDefined()
                && game.rules().forAll(referee.rules()::playsAs)
                && Objects.equals(game.system(), start.system())
                && game.round() >= start.round()
                && game.round() - start.round() < ROUND_MASK / 2;
    }

    @Override
    public long nodeOf(Game<S> game) {
        Class<H> type = referee.rules().stateType();
        return node(game.scene(), start.referee() == null ? type.cast(true) : game.state(type), game.round());
    }

    @Override
    public Game<S> positionOf(long node) {
        return start.at(scene(node), start.referee() == null ? null : state(node), round(node), Game.NO_FACES);
    }

    @Override
    public long bytes() {
        return BYTES_A_SCENE * scenes.size()
                + BYTES_A_STATE * (states.size() + causes.size())
                + admitted.bytes()
                + bySystem.bytes()
                + byState.bytes()
                + bytesByNode;
    }

    @Override
    public boolean expand(long node, Action<? super S, ?> move, Meter meter, Visitor visitor) {
        meter.spend(WORK_OF_A_MOVE);

        int number = admit(node, actions.numberOf(move));
        if (number == REFUSED) {
            return false;
        }
        Action<?, ?> action = actions.get(number);
        if (action instanceof HostAction own) {
            return referee.ruleFor(own).isRight() && respond(node, causes.numberOf(own), STAYING, 0, meter, visitor);
        }
        Branches endings = endings(node, number, meter);
        if (endings == ELSEWHERE) {
            return false;
        }
        endings.charge(meter);
        for (int i = 0; i < endings.size(); i++) {
            long ending = endings.target(i);
            long next = (ending >>> SCENE_SHIFT << SCENE_SHIFT) | (node & ALL_BUT_SCENE);
            respond(next, (int) ending, endings, i, meter, visitor);
        }
        return true;
    }

    private int admit(long node, int action) {
        long key = (long) action << SCENE_SHIFT | (node & ALL_BUT_SCENE);
        int known = admitted.get(key, UNKNOWN);
        if (known != UNKNOWN) {
            return known;
        }
        TableView<H> table = new TableView<>(referee.system(), scene(node), state(node), round(node));
        int number = referee.admit(table, actions.get(action)).fold(refusal -> REFUSED, actions::numberOf);
        if (!table.readScene) {
            admitted.put(key, number);
        }
        return number;
    }

    /** The ways that the system's rule ends, each a scene and the cause that it leaves. */
    private Branches endings(long node, int action, Meter meter) {
        long key = (node >>> SCENE_SHIFT) << Integer.SIZE | action;
        Branches known = bySystem.get(key);
        if (known == null) {
            S scene = scene(node);
            known = Referee.consult(referee.system(), scene, actions.get(action), Referee.Mode.SUPPOSING)
                    .map(plan -> explorer.explore(
                            meter, workOf(scene), WORK_OF_KEEPING_A_SCENE, roller -> ending(plan, roller)))
                    .getOrElse(ELSEWHERE);
            bySystem.put(key, known);
        }
        return known;
    }

    private long ending(Plan<S, ?> plan, Roller roller) {
        Shortcuts shortcuts = Shortcuts.of(roller);
        shortcuts.take(Shortcuts.Totals.ONE_FOR_A_GIST);
        Change<S, ?> change = plan.run(roller);
        Result result = Result.watched(change.result(), shortcuts);
        BranchingRoller.charge(roller, () -> result.work() * (referee.watchesResults() ? 2 : 1));
        Object cause = referee.rules().rulings.isEmpty() ? referee.due(result) : result;
        int known = causes.size();
        int number = cause == null ? NOTHING_DUE : causes.numberOf(cause);
        // A cause that keeps the result, to read it later, is either compared by it or equal to no other.
        if (number == known
                && shortcuts.skippedAny()
                && !Objects.equals(cause, referee.due(Result.watched(result, shortcuts)))) {
            shortcuts.readAll();
        }
        return (long) scenes.numberOf(change.scene()) << SCENE_SHIFT | number;
    }

    /** Visits what the host's rules make of one ending. */
    @CanIgnoreReturnValue
    private boolean respond(long node, int cause, Branches endings, int taken, Meter meter, Visitor visitor) {
        if (cause == NOTHING_DUE) {
            visitor.visit(endings, taken, node, STAYING);
            return true;
        }
        long key = (node & STATE_MASK) << Integer.SIZE | cause;
        Branches then = byState.get(key);
        boolean shared = then != null && then != ELSEWHERE;
        if (then == ELSEWHERE) {
            then = byNode.get(new AtNode(node, cause));
        }
        if (then == null) {
            then = responses(node, cause, key, meter);
        }
        then.charge(meter);
        if (shared) {
            roundBits(((node >>> STATE_BITS) & ROUND_MASK) + (then.highest() >>> STATE_BITS));
        }
        visitor.visit(endings, taken, node & ~STATE_MASK, then);
        return true;
    }

    /** Targets are counted from the node's scene and round, so that they hold for any other if the rule read neither. */
    @SuppressWarnings("unchecked") // Causes are of this referee's making, and only the system changes the scene.
    private Branches responses(long node, int number, long key, Meter meter) {
        Object cause = causes.get(number);
        S scene = scene(node);
        boolean[] lookedAround = {false};
        Branches then = explorer.explore(meter, WORK_OF_A_STATE, WORK_OF_A_STATE, roller -> {
            Table<H> table = new Table<>(referee.system(), scene, state(node), round(node), roller);
            if (cause instanceof HostAction own) {
                referee.finish(
                        table, referee.playOwn(table, referee.ruleFor(own).get(), own));
            } else if (cause instanceof Result result) {
                referee.finish(table, result);
            } else {
                referee.react(table, (Referee.Due<H, ?>) cause);
            }
            if (!table.readScene && !table.readRound) {
                return roundBits(table.round - start.round())
                        - roundBits(round(node) - start.round())
                        + number(table.state);
            }
            lookedAround[0] = true;
            BranchingRoller.charge(roller, () -> WORK_OF_LOOKING_AROUND + workOf(scene));
            return node((S) table.scene, table.state, table.round) - (node & ~STATE_MASK);
        });
        if (byState.get(key) == null) {
            byState.put(key, lookedAround[0] ? ELSEWHERE : then);
        }
        if (lookedAround[0] && visits == Visits.MANY) {
            byNode.put(new AtNode(node, number), then);
            bytesByNode += then.bytes();
        }
        return then;
    }

    private static long workOf(Scene scene) {
        return WORK_OF_A_SCENE + WORK_OF_A_PART * scene.parts();
    }

    private long node(S scene, H state, int round) {
        return (long) scenes.numberOf(scene) << SCENE_SHIFT | roundBits(round - start.round()) | number(state);
    }

    private static long roundBits(long roundsAhead) {
        if (roundsAhead > ROUND_MASK) {
            throw Explorer.refusing(CoreReason.TOO_MANY_ROUNDS.refuse(ROUND_MASK));
        }
        return roundsAhead << STATE_BITS;
    }

    private int number(H state) {
        int number = states.numberOf(state);
        if (number > STATE_MASK) {
            throw new Meter.Exhausted();
        }
        return number;
    }

    private S scene(long node) {
        return scenes.get((int) (node >>> SCENE_SHIFT));
    }

    private H state(long node) {
        return states.get((int) (node & STATE_MASK));
    }

    private int round(long node) {
        return start.round() + ((int) (node >>> STATE_BITS) & ROUND_MASK);
    }
}
