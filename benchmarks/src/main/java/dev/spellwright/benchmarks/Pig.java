package dev.spellwright.benchmarks;

import dev.spellwright.core.Playable;
import dev.spellwright.core.Side;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Roll a d6 again and again, and bank the sum when you choose. A 1 loses the unbanked sum and the turn. */
record Pig(int goal) implements Playable<Pig.Position, Pig.Choice> {
    enum Choice {
        ROLL,
        BANK
    }

    record Position(Side mover, int own, int rival, int sum) {
        Position handedOver(int banked) {
            return new Position(mover.other(), rival, own + banked, 0);
        }
    }

    static final Position START = new Position(Side.FIRST, 0, 0, 0);
    private static final Pool D6 = Pool.of(1, Die.of(6));

    @Override
    public Option<Side> mover(Position now) {
        return Option.when(now.own + now.sum < goal, now.mover);
    }

    @Override
    public Seq<Choice> moves(Position now) {
        return List.of(Choice.values());
    }

    @Override
    public Position play(Position now, Choice choice, Roller roller) {
        if (choice == Choice.BANK) {
            return now.handedOver(now.sum);
        }
        int face = roller.roll("Player", "pig", D6);
        return face == 1 ? now.handedOver(0) : new Position(now.mover, now.own, now.rival, now.sum + face);
    }

    @Override
    public Fraction score(Position end) {
        return end.mover == Side.FIRST ? Fraction.ONE : Fraction.ZERO;
    }
}
