package dev.spellwright.core.search;

import dev.spellwright.core.Playable;
import dev.spellwright.core.Side;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Random;

/** A random small game. Each move tosses a coin between two rooms; rooms below 3 end the game in a loss, draw or win. */
record Maze(Seq<Side> movers, Seq<Seq<Maze.Door>> doors) implements Playable<Integer, Maze.Door> {
    record Door(int heads, int tails) {}

    static final int ENDS = 3;
    private static final Pool COIN = Pool.of(1, Die.of(2));

    static Maze of(long seed, int rooms, boolean loops) {
        Random random = new Random(seed);
        return new Maze(
                Vector.range(0, rooms).map(room -> random.nextBoolean() ? Side.FIRST : Side.SECOND),
                Vector.range(0, rooms)
                        .map(room -> Vector.range(0, 2).map(door -> {
                            int reach = loops ? rooms : Math.max(room, 1);
                            int heads = random.nextInt(reach);
                            return new Door(heads, random.nextBoolean() ? heads : random.nextInt(reach));
                        })));
    }

    int start() {
        return movers.size() - 1;
    }

    @Override
    public Option<Side> mover(Integer room) {
        return Option.when(room >= ENDS, movers.get(room));
    }

    @Override
    public Seq<Door> moves(Integer room) {
        return doors.get(room);
    }

    @Override
    public Integer play(Integer room, Door door, Roller roller) {
        return roller.roll("Player", "door", COIN) == 1 ? door.heads : door.tails;
    }

    @Override
    public Fraction score(Integer room) {
        return Fraction.of(room, 2);
    }

    /** The score when each room always takes the door that its bit names. Play that never ends is a draw. */
    double scoreOf(int choices) {
        double[] lead = new double[movers.size()];
        lead[0] = -0.5;
        lead[2] = 0.5;
        for (int sweep = 0; sweep < 1500; sweep++) {
            for (int room = ENDS; room < lead.length; room++) {
                Door door = doors.get(room).get(choices >> room & 1);
                lead[room] = (lead[door.heads] + lead[door.tails]) / 2;
            }
        }
        return 0.5 + lead[start()];
    }

    /** Every way for one side to fix its doors. */
    Seq<Integer> plansOf(Side side) {
        return Vector.range(ENDS, movers.size())
                .filter(room -> movers.get(room) == side)
                .foldLeft(Vector.of(0), (plans, room) -> plans.appendAll(plans.map(plan -> plan | 1 << room)));
    }

    double worstFor(Side side, int plan) {
        Seq<Double> replies = plansOf(side.other()).map(reply -> scoreOf(plan | reply));
        return (side == Side.FIRST ? replies.min() : replies.max()).get();
    }
}
