package dev.spellwright.core.notation;

import static dev.spellwright.core.notation.Notation.parse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.CoreReason;
import dev.spellwright.core.odds.WorkLimit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WorkOfOddsTest {
    /** Recorded from the code. A change here changes which requests are answered, so it should be a deliberate one. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        d20 | 4492
        -d20+1 | 6972
        100d6 | 540171
        2d4 | 15548
        30d10>=8 | 42383
        5d6! | 2256571
        6d8min3 | 56848
        4d12ro<=2 | 78454
        20d10kh5 | 89853
        30d6dh2 | 625302
        d20*d12 | 208962
        2d20*2 | 56553
        d6*1000*2d4 | 58475
        d100+d20 | 118082
        d20+3d20kh2 | 182976
        3d20kh2+d20 | 182976
        d7+d8 | 28508
        d8+d8 | 31653
        d8+d9 | 32279
        9d6+8d8 | 158501
        3d6+2d8 | 80547
        30d4-30d3+20dF | 274686
        """)
    void workIsCountedAlikeOnEveryMachine(String text, long units) {
        assertThat(parse(text).odds(new WorkLimit(units)).isRight()).isTrue();
        assertThat(parse(text).odds(new WorkLimit(units - 1)).getLeft().reason())
                .isEqualTo(CoreReason.TOO_MUCH_WORK);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1000d1000", "500d100kh250", "d40000 * d40000", "d1000000!", "10000d6", "2d1000000kh1"})
    void whatIsTooLargeIsRefused(String text) {
        assertThat(parse(text).odds().getLeft().message()).contains("Use a simulation");
    }

    @Test
    void noLimitBuysMoreTotalsThanAnArrayHolds() {
        assertThat(parse("2000d1000000kh1999")
                        .odds(new WorkLimit(Long.MAX_VALUE))
                        .getLeft()
                        .reason())
                .isEqualTo(CoreReason.TOO_MUCH_WORK);
    }

    @Test
    @Tag("slow")
    void manyTermsShareOneLimit() {
        assertThat(parse("0" + "+d1000".repeat(150)).odds().getLeft().reason()).isEqualTo(CoreReason.TOO_MUCH_WORK);
    }

    @ParameterizedTest
    @Tag("slow")
    @ValueSource(strings = {"1000d6 + 1000d8", "100d6!", "d1000000 + d6", "10000d6kh3", "3d6! + 2d8! + 2d10! + 2d12!"})
    void largeButSensibleRequestsAreAnswered(String text) {
        assertThat(parse(text).odds().get().max()).isEqualTo(parse(text).max());
    }
}
