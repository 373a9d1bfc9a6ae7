package dev.spellwright.duel;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Side;
import dev.spellwright.core.rules.Require;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A duel's own state, which {@code game.state(DuelState.class)} gives. Duelists are numbered in the order of their turns. */
public final class DuelState {
    /**
     * How far the present turn has got.
     *
     * @param duelist whose turn it is
     * @param answering the rival who may now counter their spell (D7)
     * @param begun whether they have made a move that did not end it, after which placing the remainder is not offered
     * @param discarding the spells that they have set aside, as they end it (D8)
     */
    record Turn(String duelist, Option<String> answering, boolean begun, Seq<String> discarding) {
        static Turn of(String duelist) {
            return new Turn(duelist, Option.none(), false, List.empty());
        }
    }

    private final Duel duel;
    private final Style style;
    private final Standing[] standings;
    private final Turn turn;

    // Found once, since searches ask for them at every position.
    private final int current;
    private final int mover;
    private final int sidesLeft;
    private int hash;

    private DuelState(Duel duel, Style style, Standing[] standings, Turn turn, int current, int mover) {
        this.duel = duel;
        this.style = style;
        this.standings = standings;
        this.turn = turn;
        this.current = current;
        this.mover = mover;
        int sides = 0;
        for (int i = 0; i < standings.length; i++) {
            sides |= standings[i].isOut() ? 0 : bitOf(duelist(i).side());
        }
        this.sidesLeft = sides;
    }

    /** A state at any moment, as from a save. */
    static DuelState of(Duel duel, String system, Seq<Standing> standings, Turn turn) {
        Style style =
                Style.of(system).getOrElseThrow(() -> new InvalidValueException("system", "has no duels: " + system));
        if (standings.size() != duel.duelists().size()) {
            throw new InvalidValueException("standings", "must have one for each duelist");
        }
        standings.forEachWithIndex((standing, i) -> Require.range(
                "hitPoints",
                standing.hitPoints(),
                0,
                duel.duelists().toSeq().get(i).hitPoints()));
        return new DuelState(duel, style, standings.toJavaArray(Standing[]::new), turn, 0, 0).with(turn);
    }

    /** The terms, with the duelists in the order of their turns. */
    public Duel duel() {
        return duel;
    }

    /** How a duelist stands. */
    public Standing standing(String duelist) {
        return standings[numberOf(duelist)];
    }

    /** The one whose turn it is, or was when the duel ended. */
    public Duelist current() {
        return duelist(current);
    }

    Style style() {
        return style;
    }

    Turn turn() {
        return turn;
    }

    int size() {
        return standings.length;
    }

    int currentNumber() {
        return current;
    }

    int mover() {
        return mover;
    }

    Duelist duelist(int number) {
        return duel.duelists().toSeq().get(number);
    }

    Standing standing(int number) {
        return standings[number];
    }

    Seq<Standing> standings() {
        return Array.of(standings);
    }

    int numberOf(String duelist) {
        int number = duel.duelists().indexOf(duelist);
        if (number < 0) {
            throw new InvalidValueException(
                    "duelist", "must be one of " + duel.duelists().summary() + ", not " + duelist);
        }
        return number;
    }

    /** Those who are not out, on a side, starting with a duelist and going round. */
    Seq<Integer> left(Side side, int from) {
        List<Integer> left = List.empty();
        for (int i = from + size() - 1; i >= from; i--) {
            int number = i % size();
            left = !standings[number].isOut() && duelist(number).side() == side ? left.prepend(number) : left;
        }
        return left;
    }

    boolean isDecided() {
        return sidesLeft != (bitOf(Side.FIRST) | bitOf(Side.SECOND));
    }

    boolean isOver(int round) {
        return isDecided() || round > duel.rounds();
    }

    Option<Side> winner() {
        return sidesLeft == bitOf(Side.FIRST)
                ? Option.some(Side.FIRST)
                : Option.when(sidesLeft == bitOf(Side.SECOND), Side.SECOND);
    }

    DuelState with(int number, Standing standing) {
        Standing[] changed = standings.clone();
        changed[number] = standing;
        return new DuelState(duel, style, changed, turn, current, mover);
    }

    DuelState with(Turn next) {
        int whose = numberOf(next.duelist);
        return new DuelState(
                duel, style, standings, next, whose, next.answering.isEmpty() ? whose : numberOf(next.answering.get()));
    }

    private static int bitOf(Side side) {
        return side == Side.FIRST ? 1 : 2;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DuelState that
                && Arrays.equals(standings, that.standings)
                && turn.equals(that.turn)
                && Objects.equals(duel, that.duel)
                && style.equals(that.style);
    }

    /** Leaves out the terms, which are the same in all the states that a search compares. */
    @Override
    public int hashCode() {
        if (hash == 0) {
            int sum = turn.hashCode();
            for (Standing standing : standings) {
                sum = sum * 0x9e3779b1 + standing.hashCode();
            }
            hash = sum;
        }
        return hash;
    }

    @Override
    public String toString() {
        return duel.duelists()
                .toSeq()
                .map(Duelist::name)
                .zip(standings())
                .mkString("DuelState[", ", ", ", " + turn + "]");
    }
}
