package dev.spellwright.narration;

import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.json.Document;
import dev.spellwright.json.JsonFormats;
import dev.spellwright.json.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NarrationTest {
    private static final String FUDGE = """
            system: Fudge
            spells:
              - {name: Dart, power: 2, complexity: Fair, type: Fire}
              - {name: Wall, power: 6, complexity: Good, lasting: true}
            casters:
              - {name: Mira, magic: Great, skill: Great, willpower: Good, reasoning: Good, affinity: Fire, power: 30,
                 spells: [Dart, Wall], memorized: [{name: Dart, device: flint}]}
              - {name: Osk, magic: Great, power: 30}
            """;

    @Test
    void aResistedCastShowsEachTermAndSaysWhoResisted() {
        assertThat(told(FUDGE + """
                faces: [0, 0, 0, 0, 1, 1, 0, 0]
                actions: [{action: cast, caster: Mira, spell: Dart, target: Osk, resistance: Good}]
                """))
                .containsSubsequence("Mira casts Dart at Osk\n  chance  success ", """
                  check   Mira's release: 4dF [0, 0, 0, 0] +0, Great Magic +2, affinity +1 = Superb (3), needing Fair (0): passed
                  check   Osk's resistance: 4dF [1, 1, 0, 0] +2, Good resistance +1 = Superb (3), needing Superb (3): passed
                  result  failure: Osk resists.
                  cost    Mira: 2 power (spell)
                  time    1 round
                """)
                .containsOnlyOnce(" 2 power");
    }

    @Test
    void aFailedDispelHasAVerdictAndTheEffectIsStillThere() {
        assertThat(told(FUDGE + """
                faces: [-1, -1, 0, 0]
                actions:
                  - {action: add effect, effect: {spell: Wall, target: the gate}}
                  - {action: dispel, caster: Osk, effect: Wall}
                """))
                .contains("= Fair (0), needing Good (1): failed\n  result  failure\n  cost    Osk: 6 power (dispel)\n")
                .endsWith("Wall lasts on the gate.\n");
    }

    @Test
    void theEndTellsWhatABackfireDid() {
        assertThat(told(FUDGE + """
                faces: [-1, -1, -1, -1,  -1, -1, -1, -1, -1, -1, -1, 0,  1, 1, -1, 0]
                actions: [{action: cast, caster: Mira, spell: Dart}]
                """)).contains("  result  backfire\n").endsWith("""
                Mira has 28 of 30 power and Poor Willpower.
                  cannot cast for 90 days
                Osk has 30 of 30 power and Fair Willpower.
                """);
    }

    @Test
    void theEndTellsTasksContestsAndAHeldCast() {
        assertThat(told(FUDGE + """
                faces: [1, 0, 0, 0,  1, 1, 0, 0,  0, 0, 0, 0]
                actions:
                  - {action: memorize, caster: Mira, spell: Wall, device: brick, pace: one turn}
                  - {action: craft, caster: Mira, spell: Wall, pace: one turn}
                  - {action: challenge, challenger: Osk, rival: Mira, powerPerRound: 3}
                  - {action: cast, caster: Mira, spell: Dart, target: Osk, timing: held open}
                """))
                .contains(
                        "  is memorizing Wall with the brick, with 2 of 6 points\n",
                        "  is crafting Wall, with 3 of 6 points\n",
                        "Osk has challenged Mira to a Power Projection, at 3 power a round.\n",
                        "Mira's Dart at Osk is held open, and a counterspell needs 3 or more.\n");
    }

    @ParameterizedTest
    @ValueSource(ints = {6, 30_000})
    void eachRollOfCraftingShowsItsTermsHoweverLongTheTask(int power) {
        assertThat(told(FUDGE.replace("power: 6", "power: " + power).replace("power: 30,\n", "power: 30000,\n") + """
                seed: 7
                actions: [{action: craft, caster: Mira, spell: Wall, modifier: 1, turns: 100000}]
                """)
                        .lines()
                        .filter(line -> line.startsWith("  roll"))
                        .toList())
                .contains(
                        "  roll    Mira's crafting: 4dF [0, -1, 1, 0] +0, Great skill +2, modifier +1 = Superb (3), against Good (1): +2")
                .allMatch(line -> line.contains(", against Good (1): "));
    }

    @Test
    void aLongContestStillHasItsChance() {
        assertThat(told(FUDGE.replace("power: 30", "power: 100000") + """
                seed: 1
                actions: [{action: power projection, challenger: Mira, rival: Osk, powerPerRound: 1}]
                """))
                .containsPattern("chance  success about (4[6-9]|5[0-4])%, failure about \\d+% \\(from \\d+ trials")
                .containsPattern("Osk's power projection: 4dF .*, Great Magic \\+2 = ")
                .containsOnlyOnce("wins the contest");
    }

    @Test
    void aBluvardyCastShowsHowItsTargetAndCostAddUp() {
        assertThat(told("""
                system: Bluvardy
                casters:
                  - {name: "Ada\\e", casterClass: cleric, wisdom: 14, quarters: 1, mana: 9, gear: {carried: [weapon]},
                     spells: [{name: Mend, level: 1}]}
                faces: [20]
                actions: [{action: cast, caster: "Ada\\e", spell: Mend, verse: by night / a light}]
                """).replace("\\u001b", "")).isEqualTo("""
                Ada casts Mend
                  chance  success 75%, failure 25%
                  check   Ada's casting roll: 1d20 [20], needing 15 or less (prime requisite +14, quarters +2, spell level -1): failed
                  result  failure: A natural 20 always fails.
                  cost    Ada: 3 mana (spell level 2, metal 1)
                Ada has 6 of 9 mana.
                This session has used up 1 couplet.
                """);
    }

    @Test
    void aCombatEndsWithPoolsHandsAndWhoseTurnItIs() {
        assertThat(told("""
                system: Planeswalker
                spells: [{name: Bolt, cost: R}, {name: Ward, cost: W}, {name: Axe, cost: 3}]
                casters:
                  - {name: Kessa, will: 2, colors: [red, white], spells: [Bolt, Ward, Axe]}
                  - {name: Thorn, will: 1, colors: [green]}
                faces: [1, 2, 1]
                actions: [{action: start combat, order: [Kessa]}, {action: cast, caster: Kessa, spell: Bolt}]
                """)).endsWith("""
                Kessa casts Bolt
                  result  success
                  cost    Kessa spends 1 red.
                Kessa has 20 life and Will 2.
                  pool: 2 white and 1 red
                  prepared: Ward
                  still to prepare: 1, starting with Axe
                Thorn has 20 life and Will 1.
                  is out of the combat
                It is Kessa's turn, in the order Kessa.
                """);
    }

    private static String told(String yaml) {
        return told(accepted(JsonFormats.standard().readScenario(Document.yaml(yaml))));
    }

    private static <S extends Scene> String told(Scenario<S> scenario) {
        StringBuilder text = new StringBuilder();
        Game<S> game = scenario.start(scenario.dice().getOrElse(Dice.scripted()));
        for (Action<S, ?> action : scenario.actions()) {
            var step = accepted(game.play(action));
            Narration.step(game, action, step).forEach(line -> text.append(line).append('\n'));
            game = step.game();
        }
        return text + Narration.standing(game.scene()).mkString("", "\n", "\n");
    }
}
