package dev.spellwright.bluvardy;

import static dev.spellwright.bluvardy.Table.LIGHT;
import static dev.spellwright.bluvardy.Table.RULES;
import static dev.spellwright.bluvardy.Table.game;
import static dev.spellwright.bluvardy.Table.ysolde;
import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Game;
import dev.spellwright.core.Roster;
import dev.spellwright.core.dice.Dice;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SpentCoupletsTest {
    private static List<String> words(Random random) {
        return List.fill(random.nextInt(12), () -> "w" + random.nextInt(1 + random.nextInt(80)) + "x");
    }

    private static BluvardyCast saying(List<String> words) {
        return LIGHT.saying(words.mkString(" ") + " night / light");
    }

    private static BluvardyScene spent(Seq<String> wordings) {
        return BluvardyScene.of(Roster.empty(), wordings, TreeMap.empty());
    }

    @Property(tries = 4, seed = "17")
    void b10AmongManyWithTheSameEndsEveryLightEditIsFoundAndNothingElse(@ForAll long seed) {
        Random random = new Random(seed);
        Game<BluvardyScene> game =
                game(ysolde().withMaxMana(2_000).withMana(2_000)).withDice(Dice.seeded(1));
        List<List<String>> spoken = List.empty();
        for (int i = 0; i < 600; i++) {
            List<String> said = words(random);
            boolean stale = spoken.exists(earlier -> earlier.equals(said)
                    || 2 * said.foldLeft(earlier, List::remove).size() < earlier.size());
            var step = accepted(game.play(saying(said)));
            assertThat(step.rolls().isEmpty()).as(said.mkString(" ")).isEqualTo(stale);
            spoken = spoken.prepend(said);
            game = step.game();
        }
    }

    @Test
    void scenesAreEqualWhateverTheOrderOfTheirCoupletsButNotWhateverTheirWords() {
        List<String> many = List.range(0, 50).map(number -> "light/w" + number + " night");
        assertThat(spent(many)).isEqualTo(spent(many.reverse())).hasSameHashCodeAs(spent(many.reverse()));
        assertThat(spent(many.append("a b/c"))).isNotEqualTo(spent(many.append("ab/c")));
    }

    @Test
    void aCoupletKnownOnlyByItsKeySpoilsTheVerySameWords() {
        BluvardyScene scene = spent(List.of("kindlelight/outofnight")).withCasters(Roster.of(ysolde()));
        assertThat(accepted(RULES.verseCards(
                                scene, "Ysolde", "Level 1", List.of(LIGHT.verse(), "Out of the night / kindle light")))
                        .map(VerseCard::fresh))
                .containsExactly(false, true);
    }
}
