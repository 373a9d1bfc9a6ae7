package dev.spellwright.fudge;

import static dev.spellwright.fudge.Table.assertInvalid;
import static dev.spellwright.fudge.Trait.FAIR;
import static dev.spellwright.fudge.Trait.GOOD;
import static dev.spellwright.fudge.Trait.GREAT;
import static dev.spellwright.fudge.Trait.LEGENDARY;
import static dev.spellwright.fudge.Trait.MEDIOCRE;
import static dev.spellwright.fudge.Trait.POOR;
import static dev.spellwright.fudge.Trait.SUPERB;
import static dev.spellwright.fudge.Trait.TERRIBLE;
import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TraitTest {
    @ParameterizedTest
    @CsvSource({
        "-5,Terrible-2",
        "-3,Terrible",
        "-2,Poor",
        "-1,Mediocre",
        "0,Fair",
        "1,Good",
        "2,Great",
        "3,Superb",
        "4,Legendary",
        "5,Legendary+1"
    })
    void f1TheLadderGoesOnPastBothEnds(int value, String word) {
        assertThat(Trait.of(value)).hasToString(word);
        assertThat(accepted(Trait.parse(word)).value()).isEqualTo(value);
    }

    @Test
    void theConstantsAreTheRungsInOrder() {
        assertThat(List.of(TERRIBLE, POOR, MEDIOCRE, FAIR, GOOD, GREAT, SUPERB, LEGENDARY)
                        .map(Trait::value))
                .containsExactly(-3, -2, -1, 0, 1, 2, 3, 4);
        assertThat(GOOD)
                .isLessThan(GREAT)
                .isGreaterThan(FAIR)
                .isNotEqualTo(GREAT)
                .hasSameHashCodeAs(Trait.of(1));
        assertThat(GOOD.hashCode()).isNotEqualTo(GREAT.hashCode());
        assertThat(GOOD.plus(2)).isEqualTo(SUPERB);
    }

    @ParameterizedTest
    @CsvSource({"GREAT,2", "' mediocre ',-1", "legendary + 2,6", "Terrible −1,-4", "Fair–1,-1", "+2,2", "3,3", "−2,-2"})
    void readsTextAsPeopleTypeIt(String text, int value) {
        assertThat(accepted(Trait.parse(text))).isEqualTo(Trait.of(value));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Grand", "Grand+1", "Great 2", "Great+", "1.5", "99999999999", "Fair+1001", "-1001"})
    void rejectsOtherText(String text) {
        assertThat(refused(Trait.parse(text), FudgeReason.UNREADABLE_TRAIT).message())
                .contains("Terrible, Poor", "from -1000 to 1000");
    }

    @Test
    void neverWraps() {
        assertInvalid("trait must be from -1000 to 1000", () -> Trait.of(Integer.MAX_VALUE));
        assertInvalid("steps must be from -2000 to 2000", () -> GOOD.plus(Integer.MAX_VALUE));
    }

    @Property(seed = "1", tries = 50)
    void survivesPrintingAndParsing(@ForAll @IntRange(min = -1000, max = 1000) int value) {
        assertThat(accepted(Trait.parse(Trait.of(value).toString().toUpperCase(Locale.ROOT))))
                .isEqualTo(Trait.of(value));
    }
}
