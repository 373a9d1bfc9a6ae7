package dev.spellwright.core.search;

import dev.spellwright.core.Playable;
import dev.spellwright.core.Side;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.odds.Fraction;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** One player picks a die and rolls it several times a turn, for a high total. Every face is kept, so nothing merges. */
record Wide(int dice, int turns) implements Playable<List<Integer>, Integer> {
    @Override
    public Option<Side> mover(List<Integer> faces) {
        return Option.when(faces.size() < dice * turns, Side.FIRST);
    }

    @Override
    public Seq<Integer> moves(List<Integer> faces) {
        return List.of(50, 100);
    }

    @Override
    public List<Integer> play(List<Integer> faces, Integer sides, Roller roller) {
        Pool die = sides == 50 ? D50 : D100;
        return faces.prependAll(List.range(0, dice).map(i -> roller.roll("Player", "luck", die)));
    }

    @Override
    public Fraction score(List<Integer> faces) {
        return Fraction.of(faces.sum().longValue(), 100L * faces.size());
    }

    private static final Pool D50 = Pool.of(1, Die.of(50));
    private static final Pool D100 = Pool.of(1, Die.of(100));
}
