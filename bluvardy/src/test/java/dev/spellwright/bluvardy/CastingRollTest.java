package dev.spellwright.bluvardy;

import static dev.spellwright.bluvardy.Table.COUPLET;
import static dev.spellwright.bluvardy.Table.LIGHT;
import static dev.spellwright.bluvardy.Table.RULES;
import static dev.spellwright.bluvardy.Table.cast;
import static dev.spellwright.bluvardy.Table.game;
import static dev.spellwright.bluvardy.Table.spell;
import static dev.spellwright.bluvardy.Table.ysolde;
import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Cast;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Check;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Game;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Fraction;
import io.vavr.collection.List;
import java.util.Random;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CastingRollTest {
    private static int target(Game<BluvardyScene> game, BluvardyCast cast) {
        return cast(game, cast).checks().single().target();
    }

    private static CastResult rolling(int face, BluvardyCast cast) {
        return cast(game(ysolde()).withDice(Dice.scripted(face)), cast);
    }

    @ParameterizedTest
    @CsvSource({"MAGIC_USER, 18", "SWORDMAGE, 18", "CLERIC, 11"})
    void b1ClericsCastByWisdomAndTheOthersByIntelligence(CasterClass casterClass, int target) {
        assertThat(target(game(ysolde().withCasterClass(casterClass)), LIGHT)).isEqualTo(target);
    }

    @Test
    void b2TheHighestSpellLevelIsHalfTheCastersRoundedUpUnlessGiven() {
        assertThat(List.of(1, 2, 3, 4, 5).map(level -> ysolde().withLevel(level).castsUpToLevel()))
                .containsExactly(1, 1, 2, 2, 3);
        assertThat(ysolde().withHighestSpellLevel(4).withLevel(20).castsUpToLevel())
                .isEqualTo(4);
    }

    @Test
    void b3TheCasterMustBeThereAndKnowTheSpell() {
        refused(game(ysolde()).play(BluvardyCast.of("Ysolde", "Wish", COUPLET)), CoreReason.UNKNOWN_SPELL);
        refused(game().play(LIGHT), CoreReason.UNKNOWN_CASTER);
    }

    @Test
    void b4TheSpellWorksAtOrUnderTheTarget() {
        assertThat(rolling(18, LIGHT).summary())
                .isEqualTo("Ysolde casts Level 1: success, for 2 mana. Ysolde's casting roll: 18, needing 18 or less.");
        assertThat(rolling(19, LIGHT).outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(rolling(19, LIGHT).events()).isEmpty();
        assertThat(accepted(game(ysolde()).preview(LIGHT)).chance()).hasToString("9/10");
    }

    @Test
    void b4TheCheckNamesEachTermOfTheTarget() {
        assertThat(cast(game(ysolde()), spell(2).withModifier(-3))
                        .checks()
                        .single()
                        .modifiers())
                .containsExactly(
                        new Check.Modifier("prime requisite", 15),
                        new Check.Modifier("quarters", 4),
                        new Check.Modifier("spell level", -2),
                        new Check.Modifier("verse", -3),
                        new Check.Modifier("overcasting", -7));
        assertThat(cast(game(ysolde()), LIGHT).checks().single().modifiers()).hasSize(3);
    }

    @Test
    void b5ANaturalTwentyFailsWhateverTheTarget() {
        CastResult result = rolling(20, LIGHT.withModifier(5));
        assertThat(result.outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(result.events()).containsExactly(new BluvardyEvent.NaturalTwenty("Ysolde"));
        assertThat(result.summary()).endsWith("20, needing 23 or less. A natural 20 always fails.");
    }

    @Test
    void b5ANaturalOneIsNothingSpecial() {
        assertThat(rolling(1, LIGHT.withModifier(-18)).outcome()).isEqualTo(Outcome.FAILURE);
        assertThat(rolling(1, LIGHT.withModifier(-17)).outcome()).isEqualTo(Outcome.SUCCESS);
    }

    @ParameterizedTest
    @CsvSource({"CAPPED, 0, 8", "CAPPED, 7, 9", "UNCAPPED, 7, 12", "CAPPED, -18, -1", "UNCAPPED, -20, -2"})
    void b6OneLevelTooHighHalvesTheTarget(Overcasting overcasting, int modifier, int target) {
        Game<BluvardyScene> game = game(RULES.withOvercasting(overcasting), ysolde());
        assertThat(target(game, spell(2).withModifier(modifier))).isEqualTo(target);
    }

    @Test
    void b6TwoLevelsTooHighIsRefused() {
        assertThat(refused(game(ysolde()).play(spell(3)), BluvardyReason.SPELL_TOO_HIGH)
                        .message())
                .isEqualTo("Level 3 is level 3, and Ysolde can attempt level 2 at most. Choose a lower spell.");
    }

    @Test
    void aNeutralCastCarriesItsWordsAndTarget() {
        Cast cast = Cast.of("ysolde", "LEVEL 1").at("the lamp").saying(COUPLET);
        assertThat(accepted(game(ysolde()).cast(cast)).result().summary())
                .startsWith("Ysolde casts Level 1 at the lamp:");
        assertThat(RULES.actionFor(cast))
                .isEqualTo(BluvardyCast.of("ysolde", "LEVEL 1", COUPLET).at("the lamp"));
    }

    @Test
    void aFaceThatTheDieLacksIsRefused() {
        refused(game(ysolde()).withDice(Dice.scripted(21)).play(LIGHT), CoreReason.NO_SUCH_FACE);
    }

    @Property(tries = 100, seed = "4", edgeCases = EdgeCasesMode.NONE)
    void theChanceIsTheTargetInTwentiethsAndNeverCertain(
            @ForAll long seed, @ForAll @IntRange(min = -20, max = 20) int modifier, @ForAll Overcasting overcasting) {
        BluvardyCaster caster = BluvardyGenerator.caster("Ysolde", new Random(seed))
                .withMaxMana(100)
                .withMana(100);
        Game<BluvardyScene> game = game(RULES.withOvercasting(overcasting), caster);
        BluvardyCast cast = BluvardyCast.of("Ysolde", "Spell 1", COUPLET).withModifier(modifier);
        Check check = cast(game, cast).checks().single();
        assertThat(check.modifiers().map(Check.Modifier::amount).sum().intValue())
                .isEqualTo(check.target());
        assertThat(accepted(game.preview(cast)).chance())
                .isEqualTo(Fraction.of(Math.max(0, Math.min(19, check.target())), 20));
    }
}
