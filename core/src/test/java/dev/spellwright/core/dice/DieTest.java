package dev.spellwright.core.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class DieTest {
    @Test
    void hasItsFacesAndNoOthers() {
        assertThat(List.rangeClosed(-3, 6).filter(Die.of(4)::has)).isEqualTo(List.of(1, 2, 3, 4));
        assertThat(List.rangeClosed(-3, 6).filter(Die.FUDGE::has)).isEqualTo(List.of(-1, 0, 1));
    }

    @Test
    void aFudgeDieIsNotAThreeSidedDie() {
        assertThat(Die.of(3))
                .hasToString("d3")
                .isEqualTo(Die.of(3))
                .hasSameHashCodeAs(Die.of(3))
                .isNotEqualTo(Die.of(4))
                .isNotEqualTo(Die.FUDGE)
                .doesNotHaveSameHashCodeAs(Die.FUDGE)
                .isNotEqualTo("d3");
        assertThat(Die.FUDGE).hasToString("dF");
    }

    @Test
    void sidesHaveARange() {
        assertThatThrownBy(() -> Die.of(0)).hasMessage("sides must be from 1 to 1000000, but was 0");
        assertThatThrownBy(() -> Die.of(1_000_001)).hasMessageEndingWith("but was 1000001");
    }
}
