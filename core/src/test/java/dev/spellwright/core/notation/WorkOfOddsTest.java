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
        d20 | 4272
        -d20+1 | 6752
        100d6 | 465294
        2d4 | 14816
        30d10>=8 | 38379
        5d6! | 1631801
        6d8min3 | 51360
        4d12ro<=2 | 69230
        20d10kh5 | 76669
        30d6dh2 | 428707
        d20*d12 | 202290
        2d20*2 | 52570
        d6*1000*2d4 | 56452
        d100+d20 | 115858
        d20+3d20kh2 | 174958
        3d20kh2+d20 | 174958
        100d6dl1 | 1630590
        5d10!!kh3 | 12729712
        3d4!kh2 | 346024
        (d4)d6 | 89233
        floor(d20/d6+d4/2) | 268669
        {2d6, d12, 7}kl2 | 425588
        d7+d8 | 28040
        d8+d8 | 31129
        d8+d9 | 31743
        9d6+8d8 | 139034
        3d6+2d8 | 72409
        30d4-30d3+20dF | 231847
        """)
    void workIsCountedAlikeOnEveryMachine(String text, long units) {
        assertThat(parse(text).odds(new WorkLimit(units)).isRight()).isTrue();
        assertThat(parse(text).odds(new WorkLimit(units - 1)).getLeft().reason())
                .isEqualTo(CoreReason.TOO_MUCH_WORK);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1000d1000",
                "500d100kh250",
                "d40000 * d40000",
                "d1000000!",
                "10000d6",
                "(d1000)d6",
                "1000d100dl1",
                "1000d6!kh3",
                "2d1000000kh1"
            })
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
    @ValueSource(
            strings = {
                "1000d6 + 1000d8",
                "200d6!",
                "1000d6dl1",
                "10d10!!kh5",
                "20d6!dl1",
                "(1000d6) >= (1000d6)",
                "d1000000 + d6",
                "10000d6kh3",
                "3d6! + 2d8! + 2d10! + 2d12!"
            })
    void largeButSensibleRequestsAreAnswered(String text) {
        assertThat(parse(text).odds().get().max()).isEqualTo(parse(text).max());
    }
}
