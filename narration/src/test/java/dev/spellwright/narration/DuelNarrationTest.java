package dev.spellwright.narration;

import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Game;
import dev.spellwright.core.Move;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.duel.Duel;
import dev.spellwright.duel.DuelFile;
import dev.spellwright.json.Document;
import org.junit.jupiter.api.Test;

class DuelNarrationTest {
    private static final String BLUVARDY = """
            system: Bluvardy
            rounds: 1
            spells:
              - {name: Wildfire, level: 1, effects: "damage 1d6+1; damage 1d4 for 2; drain 1 for 1"}
              - {name: Breath, level: 1, effects: restore 5}
            casters:
              - {name: Ysolde, hitPoints: 20, casterClass: cleric, level: 5, wisdom: 16, mana: 20, spells: [Wildfire, Breath]}
              - {name: Anselm, hitPoints: 20, casterClass: cleric, level: 5, wisdom: 16, mana: 20}
            """;
    private static final String FUDGE = """
            system: Fudge
            spells: [{name: Dart, power: 2, complexity: Fair, effects: damage 3}]
            casters:
              - {name: Mira, hitPoints: 18, magic: Good, power: 30, spells: [Dart], memorized: [{name: Dart, device: flint}]}
              - {name: Osk, hitPoints: 18, magic: Fair, power: 30}
            """;
    private static final String PLANESWALKER = """
            system: Planeswalker
            spells: [{name: Fang, cost: "{R}{G/P}", effects: damage 3}]
            casters:
              - {name: Kessa, hitPoints: 20, will: 2, colors: [red], spells: [Fang]}
              - {name: Thorn, hitPoints: 3, will: 1, colors: [red], spells: [Fang]}
            """;

    @Test
    void whatLastsIsToldApartFromTheCastThatLeftIt() {
        assertThat(told(start(BLUVARDY, 3, 5, 2), "Wildfire"))
                .containsSubsequence("  verse   the cat / the hat\n  chance  75% to work\n", """
                  result  success
                  cost    Ysolde: 2 mana (spell level)
                  effect  damage 1d6 + 1; damage 1d4 for 2; drain 1 for 1
                  roll    Ysolde rolls 1d6 for Wildfire: [5] = 5
                  event   Anselm takes 6 from Wildfire and has 14 hit points.
                """, """
                Anselm's turn begins
                  roll    Ysolde rolls 1d4 for Wildfire: [2] = 2
                  event   Anselm takes 2 from Wildfire and has 12 hit points.
                  cost    Anselm loses 1 mana. That is Wildfire.
                """, """
                Anselm has 12 of 20 hit points and 19 of 20 mana.
                  is under Ysolde's Wildfire: damage 1d4, for 1 more turn
                Round 1 of 1: Anselm's move.
                """);
    }

    @Test
    void aSpellThatRestoresStillShowsItsPrice() {
        assertThat(MoveLabel.of(move(start(BLUVARDY), "Breath")).line())
                .isEqualTo("Ysolde casts Breath (restore 5): 75% to work; 2 mana");
    }

    @Test
    void theRoundLimitIsADraw() {
        assertThat(told(start(BLUVARDY), "passes", "passes")).endsWith("It is a draw: nobody has won in 1 round.\n");
    }

    @Test
    void aFailedCounterIsNoSuccess() {
        assertThat(told(start(FUDGE, 0, 0, 0, 0, 0, 0, 0, 0), "Dart", "counters"))
                .containsSubsequence(
                        "  result  a good release, open to a counter\n",
                        "  chance  38.3% to counter\n",
                        "  result  the counter fails, and Dart takes effect\n",
                        "Osk takes 3 from Dart")
                .doesNotContain("success");
    }

    @Test
    void phyrexianManaIsPaidInHitPointsAndLifeIsNeverNamed() {
        Game<?> game = start(PLANESWALKER, 1, 1, 1, 1);

        assertThat(told(game, "Combat", "Fang"))
                .containsSubsequence("Kessa takes 2 from Phyrexian mana", "Thorn is out.", "Kessa wins in round 1.")
                .doesNotContain("life", "turn begins");
        assertThat(MoveLabel.of(move(accepted(move(game, "Combat").play()).game(), "Fang"))
                        .cost())
                .isEqualTo("1 red, and 2 hit points");
    }

    private static Game<?> start(String yaml, int... faces) {
        DuelFile<?> file = accepted(DuelFile.read(Document.yaml(yaml), sheet -> {
            throw new AssertionError(sheet);
        }));
        return accepted(file.start(Dice.scripted(faces)));
    }

    private static <S extends Scene> Move<S> move(Game<S> game, String words) {
        return Duel.moves(game).find(move -> move.summary().contains(words)).get();
    }

    private static <S extends Scene> String told(Game<S> start, String... moves) {
        StringBuilder text = new StringBuilder();
        Game<S> game = start;
        for (String words : moves) {
            Move<S> move = move(game, words).saying("the cat\nthe hat");
            var step = accepted(move.play());
            text.append(Narration.step(game, move.action(), step).mkString("", "\n", "\n"));
            game = step.game();
        }
        return text + DuelStanding.of(game).mkString("", "\n", "\n");
    }
}
