package dev.spellwright.core.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellwright.core.InvalidValueException;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class RollTest {
    private static Roll roll(String who, String why, int sides, int face, int total) {
        return Roll.of(who, why, Die.of(sides), new int[] {face}, total);
    }

    @Test
    void keepsItsOwnCopyOfTheFaces() {
        int[] faces = {1, -1, 1};
        Roll roll = Roll.of("Ada", "release", Die.FUDGE, faces, 2);
        faces[0] = 0;

        assertThat(List.<Object>of(roll.who(), roll.why(), roll.die(), roll.faces(), roll.total()))
                .isEqualTo(List.of("Ada", "release", Die.FUDGE, List.of(1, -1, 1), 2));
        assertThat(roll).hasToString("Ada rolls 3dF for release: [1, -1, 1] = 2");
    }

    @Test
    void everyPartCountsForEquality() {
        assertThat(roll("Ada", "aim", 6, 2, 2))
                .isEqualTo(roll("Ada", "aim", 6, 2, 2))
                .hasSameHashCodeAs(roll("Ada", "aim", 6, 2, 2))
                .doesNotHaveSameHashCodeAs(roll("Ada", "aim", 6, 3, 2))
                .isNotIn(
                        roll("Bo", "aim", 6, 2, 2),
                        roll("Ada", "luck", 6, 2, 2),
                        roll("Ada", "aim", 8, 2, 2),
                        roll("Ada", "aim", 6, 3, 2),
                        roll("Ada", "aim", 6, 2, 3),
                        "Ada");
    }

    @Test
    void rejectsAFaceThatTheDieLacks() {
        assertThatThrownBy(() -> Roll.of("Ada", "luck", Die.of(6), new int[] {99}, 99))
                .isInstanceOf(InvalidValueException.class);
        assertThatThrownBy(() -> Roll.of("Ada", "luck", Pool.of(1, Die.of(6)), die -> 0))
                .isInstanceOf(InvalidValueException.class);
    }
}
