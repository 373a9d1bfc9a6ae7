package dev.spellwright.core.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellwright.core.odds.Distribution;
import dev.spellwright.core.odds.Fraction;
import io.vavr.collection.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class PoolTest {
    @Test
    void fourFudgeDiceComeToZeroNineteenTimesInEightyOne() {
        Pool pool = Pool.of(4, Die.FUDGE);

        assertThat(pool).hasToString("4dF");
        assertThat(pool.odds().chanceOf(0)).isEqualTo(Fraction.of(19, 81));
        assertThat(pool.odds()).isSameAs(pool.odds());
    }

    @Test
    void scoresReplaceFaces() {
        Pool minuses = Pool.of(2, Die.FUDGE).scoring(face -> face < 0 ? 1 : 0);

        assertThat(minuses.odds()).hasToString("{0: 4/9, 1: 4/9, 2: 1/9}");
    }

    @Property(tries = 100, seed = "5")
    void oddsAreThoseOfAddingADieAtATime(
            @ForAll @IntRange(min = 1, max = 5) int count,
            @ForAll @Size(min = 1, max = 6) java.util.List<@IntRange(min = -9, max = 9) Integer> scores) {
        Pool pool = Pool.of(count, Die.of(scores.size())).scoring(face -> scores.get(face - 1));

        assertThat(pool.odds())
                .isEqualTo(List.fill(count, Distribution.<Integer>uniform(scores))
                        .reduce((a, b) -> a.combine(b, Integer::sum)));
    }

    @Test
    void sizesAndScoresHaveRanges() {
        assertThat(Pool.of(100, Die.of(100))).hasToString("100d100");
        assertThat(Pool.of(1, Die.of(101)).odds().max()).isEqualTo(101);
        assertThatThrownBy(() -> Pool.of(0, Die.FUDGE)).hasMessage("count must be from 1 to 100, but was 0");
        assertThatThrownBy(() -> Pool.of(2, Die.of(101)))
                .hasMessage("die must have at most 100 sides in a pool of several");
        assertThatThrownBy(() -> Pool.of(1, Die.FUDGE).scoring(face -> 101))
                .hasMessage("score must be from -100 to 100, but was 101");
    }
}
