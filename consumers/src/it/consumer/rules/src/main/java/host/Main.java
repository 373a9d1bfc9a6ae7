package host;

import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.bluvardy.CasterClass;
import dev.spellwright.bluvardy.verse.RhymeGrade;
import dev.spellwright.core.Cast;
import dev.spellwright.core.Game;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.simulation.Simulation;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Trait;
import dev.spellwright.planeswalker.Planeswalker;
import dev.spellwright.planeswalker.PlaneswalkerCaster;
import dev.spellwright.planeswalker.PlaneswalkerScene;
import dev.spellwright.planeswalker.PlaneswalkerSpell;
import dev.spellwright.planeswalker.mana.Color;

/** Casts, previews and simulates in each system, and fails unless each goes as the rules say. */
public final class Main {
    // Only the pronouncing table knows that these rhyme perfectly.
    private static final Cast CAST = Cast.of("Ada", "Spark").saying("Give me a clue / and see me through");

    private Main() {}

    public static void main(String[] args) {
        var cleric = BluvardyCaster.builder()
                .name("Ada")
                .casterClass(CasterClass.CLERIC)
                .wisdom(16)
                .mana(2)
                .knows(BluvardySpell.of("Spark", 1))
                .build();
        var strict = Bluvardy.standard().withLeastGrade(RhymeGrade.PERFECT);
        check(Game.of(strict, BluvardyScene.of(cleric), Dice.scripted(15)), "3/4");

        var wizard = FudgeCaster.builder()
                .name("Ada")
                .magic(Trait.FAIR)
                .power(2)
                .knows(FudgeSpell.of("Spark", 2, Trait.FAIR))
                .memorized("Spark", "flint")
                .build();
        check(Game.of(Fudge.standard(), FudgeScene.of(wizard), Dice.scripted(0, 0, 0, 0)), "50/81");

        var walker = PlaneswalkerCaster.builder()
                .name("Ada")
                .will(1)
                .colors(Color.RED)
                .knows(PlaneswalkerSpell.of("Spark", "{1}{R}"))
                .build();
        check(Game.of(Planeswalker.standard(), PlaneswalkerScene.of(walker), Dice.scripted()), "1");
    }

    private static void check(Game<?> game, String chance) {
        var preview = game.preview(CAST).getOrElseThrow(Refusal::toException);
        var result = game.cast(CAST).getOrElseThrow(Refusal::toException).result();
        var tally = Simulation.of(dice ->
                        game.withDice(dice).cast(CAST).map(step -> step.result().outcome()))
                .run(1, 1000)
                .getOrElseThrow(Refusal::toException);
        System.out.println(result.summary());
        if (!preview.chance().toString().equals(chance)
                || result.outcome() != Outcome.SUCCESS
                || tally.countOf(Outcome.SUCCESS) < 500) {
            throw new AssertionError(preview + " " + result + " " + tally);
        }
    }
}
