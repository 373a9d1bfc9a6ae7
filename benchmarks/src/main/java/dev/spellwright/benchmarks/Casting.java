package dev.spellwright.benchmarks;

import dev.spellwright.core.Cast;
import dev.spellwright.core.Game;
import dev.spellwright.core.GameRules;
import dev.spellwright.core.Step;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.json.JsonFormats;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Whole casts, previews and saves. Each starts from the same scene, on dice that roll on. */
@State(Scope.Thread)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class Casting {
    @Param("fudge")
    String input;

    private record Wounds(int taken) {}

    private static final Pool D6 = Pool.of(1, Die.of(6));

    private Game<?> game;
    private Game<?> hosted;
    private Cast[] casts;
    private int next;
    private Dice dice = Dice.seeded(1);

    /** Apart, so that the other benchmarks load none of it. */
    @State(Scope.Thread)
    public static class Saving {
        final JsonFormats formats = JsonFormats.standard();
    }

    @Setup
    public void set() {
        Table table = Table.of(input);
        game = table.game();
        hosted = game.with(
                GameRules.of("Wounds", Wounds.class)
                        .onHit((at, hit) -> at.set(new Wounds(at.state().taken + at.roll(hit.caster(), "damage", D6)))),
                new Wounds(0));
        casts = table.casts().toJavaArray(Cast[]::new);
    }

    @Benchmark
    public Object cast() {
        Step<?, ?> step = game.withDice(dice).cast(nextCast()).get();
        dice = step.game().dice();
        return step;
    }

    @Benchmark
    public Object hostedCast() {
        Step<?, ?> step = hosted.withDice(dice).cast(nextCast()).get();
        dice = step.game().dice();
        return step;
    }

    @Benchmark
    public Object choices() {
        return game.choices(nextCast().caster());
    }

    @Benchmark
    public Object preview() {
        return game.preview(nextCast()).get().chance();
    }

    @Benchmark
    public Object saveAndLoad(Saving saving) {
        return saving.formats.readGame(saving.formats.write(game)).get();
    }

    private Cast nextCast() {
        next = next + 1 == casts.length ? 0 : next + 1;
        return casts[next];
    }
}
