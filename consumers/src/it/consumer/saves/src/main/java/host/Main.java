package host;

import dev.spellwright.core.Cast;
import dev.spellwright.core.Game;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.json.Document;
import dev.spellwright.json.JsonFormats;

/** Reads a scenario, plays and saves it, and fails unless the loaded game is the saved one. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        JsonFormats formats = JsonFormats.standard();
        Document scenario = Document.yaml("""
                system: Fudge
                casters:
                  - {name: Ada, magic: Good, skill: Great, power: 9, spells: [{name: Spark, power: 2, complexity: Fair}]}
                actions: [{action: cast, caster: Ada, spell: Spark}]
                """);
        Game<?> played = formats.readScenario(scenario)
                .getOrElseThrow(Refusal::toException)
                .start(Dice.seeded(1))
                .cast(Cast.of("Ada", "Spark"))
                .getOrElseThrow(Refusal::toException)
                .game();
        Game<?> loaded = formats.readGame(formats.write(played)).getOrElseThrow(Refusal::toException);
        if (!loaded.equals(played)) {
            throw new AssertionError(loaded + " is not " + played);
        }
    }
}
