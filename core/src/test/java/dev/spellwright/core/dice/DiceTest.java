package dev.spellwright.core.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellwright.core.CoreReason;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.notation.ExpressionRoll;
import io.vavr.collection.List;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DiceTest {
    private static ExpressionRoll roll(String text, Dice dice) {
        return DiceExpression.parse(text).get().roll(dice).get();
    }

    /** The stream as documented, on the JDK's own SplitMix64. */
    private static int documentedFace(SplittableRandom stream, int sides) {
        long product = (stream.nextLong() >>> 32) * sides;
        return product % (1L << 32) < (1L << 32) % sides ? documentedFace(stream, sides) : (int) (product >> 32) + 1;
    }

    @Property(tries = 50, seed = "4")
    void seededDiceFollowTheDocumentedStream(@ForAll long seed, @ForAll @IntRange(min = 1, max = 1_000_000) int sides) {
        SplittableRandom stream = new SplittableRandom(seed);

        assertThat(roll("20d" + sides, Dice.seeded(seed)).faces())
                .isEqualTo(List.fill(20, () -> documentedFace(stream, sides)));
    }

    @Test
    void aBiasedDrawIsDrawnAgain() {
        SplittableRandom stream = new SplittableRandom(1);
        ExpressionRoll many = roll("10000d1000000kh1", Dice.seeded(1));

        assertThat(many.faces()).isEqualTo(List.fill(10_000, () -> documentedFace(stream, 1_000_000)));
        // A d2 never draws again, so the streams part only if the large die did.
        assertThat(many.dice()).isNotEqualTo(roll("10000d2", Dice.seeded(1)).dice());
    }

    @Test
    void aDrawExactlyAtTheThresholdStands() {
        // This seed's first output is 0, which is below the threshold of a d6 and equal to that of a d4.
        Dice zeroFirst = Dice.seeded(-0x9e3779b97f4a7c15L);

        assertThat(roll("d4", zeroFirst).dice()).isEqualTo(Dice.seeded(0));
        assertThat(roll("d6", zeroFirst)).isEqualTo(roll("d6", Dice.seeded(0)));
    }

    @Test
    void aFudgeDieIsAThreeSidedDieLessTwo() {
        assertThat(roll("30dF", Dice.seeded(7)).faces())
                .isEqualTo(roll("30d3", Dice.seeded(7)).faces().map(face -> face - 2));
    }

    @Test
    void theNextDiceCarryOnWhereTheLastStopped() {
        ExpressionRoll first = roll("3d20", Dice.seeded(7));

        assertThat(first.faces().appendAll(roll("3d20", first.dice()).faces()))
                .isEqualTo(roll("6d20", Dice.seeded(7)).faces());
    }

    @Test
    void forksOverlapNeitherEachOtherNorTheirParents() {
        DiceExpression coin = DiceExpression.parse("d2").get();
        List<Dice> parents =
                List.of(Dice.seeded(0), Dice.seeded(1), Dice.seeded(0).fork(-1));
        Set<Dice> positions = new HashSet<>();
        for (Dice start :
                parents.flatMap(parent -> List.range(0, 30).map(parent::fork).prepend(parent))) {
            Dice dice = start;
            for (int i = 0; i < 100; i++) {
                positions.add(dice);
                dice = coin.roll(dice).get().dice();
            }
        }

        assertThat(positions).hasSize(3 * 31 * 100);
    }

    @Test
    void aForkFollowsTheDocumentedFormula() {
        long gamma = 0x9e3779b97f4a7c15L;
        long base = new SplittableRandom((42 ^ 0x5be0cd19137e2179L) - gamma).nextLong();

        assertThat(Dice.seeded(42).fork(3)).isEqualTo(Dice.seeded(new SplittableRandom(base + 2 * gamma).nextLong()));
    }

    @Test
    void scriptedDiceShowTheirFacesAndKeepTheRest() {
        ExpressionRoll roll = roll("d6 + dF", Dice.scripted(6, -1, 4));

        assertThat(roll.total()).isEqualTo(5);
        assertThat(roll.dice()).isEqualTo(Dice.scripted(java.util.List.of(4)));
        assertThat(roll.dice().fork(1)).isSameAs(roll.dice());
    }

    @Test
    void scriptedDiceRefuseWhatTheyCannotShow() {
        DiceExpression fudge = DiceExpression.parse("dF").get();

        assertThat(fudge.roll(Dice.scripted()).getLeft().reason()).isEqualTo(CoreReason.OUT_OF_FACES);
        assertThat(fudge.roll(Dice.scripted(2)).getLeft().reason()).isEqualTo(CoreReason.NO_SUCH_FACE);
    }

    @Test
    void theHostsGeneratorIsAskedOnceForEachDie() {
        Random twin = new Random(5);
        Dice hosted = Dice.from(new Random(5));
        ExpressionRoll roll = roll("d20 + dF", hosted);

        assertThat(roll.faces()).isEqualTo(List.of(twin.nextInt(20) + 1, twin.nextInt(3) - 1));
        assertThat(roll.dice()).isSameAs(hosted).isSameAs(hosted.fork(1));
    }

    @Test
    void aGeneratorThatAnswersOutOfRangeIsAProgrammingError() {
        assertThatThrownBy(() -> roll("d6", Dice.from(sides -> sides)))
                .hasMessage("the generator's answer must be from 0 to 5, but was 6");
    }

    @Test
    void onlyTheHostsDiceCannotBeReplayedAndNoneShowTheirState() {
        List<Dice> kinds = List.of(Dice.seeded(42), Dice.scripted(4, 2), Dice.from(sides -> 0));

        assertThat(kinds.map(Dice::isReplayable)).isEqualTo(List.of(true, true, false));
        assertThat(kinds.mkString(", ")).isEqualTo("seeded dice, scripted dice, the host's dice");
    }

    @Test
    void nullIsRejected() {
        assertThatNullPointerException().isThrownBy(() -> new Dice.Scripted(null));
        assertThatNullPointerException().isThrownBy(() -> new Dice.Hosted(null));
    }
}
