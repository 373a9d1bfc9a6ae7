package dev.spellwright.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.vavr.collection.TreeMap;
import org.junit.jupiter.api.Test;

class RefusalTest {
    private final Refusal refusal = CoreReason.NOT_ENOUGH.refuse("Ada", 3, Resource.MANA, 1);

    @Test
    void hasACodeTheNumbersAndASentence() {
        assertThat(refusal.details())
                .isEqualTo(TreeMap.of("caster", "Ada", "needed", "3", "resource", "mana", "available", "1"));
        assertThat(refusal)
                .hasToString("not-enough: Ada needs 3 mana and has 1. Restore some, or choose something cheaper.");
    }

    @Test
    void isToldInTheHostsOwnWords() {
        assertThat(refusal.message("{caster} n'a que {available} sur {needed}, {caster} ! {R} {other}"))
                .isEqualTo("Ada n'a que 1 sur 3, Ada ! {R} {other}");
    }

    @Test
    void whatAPlayerTypedStaysText() {
        assertThat(CoreReason.UNKNOWN_CASTER.refuse("{known}$1\n\033[2J", "Ada").message())
                .startsWith("There is no caster named {known}$1\\u000a\\u001b[2J in");
        assertThat(CoreReason.NAME_TAKEN.refuse("x".repeat(100_000)).message()).hasSizeLessThan(600);
    }

    @Test
    void isRebuiltFromItsDetails() {
        assertThat(Refusal.of(refusal.reason(), refusal.details())).isEqualTo(refusal);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Refusal.of(CoreReason.NAME_TAKEN, refusal.details()))
                .withMessage("details must have only these keys: caster");
    }

    @Test
    void becomesAnException() {
        assertThat(refusal.toException()).hasMessage(refusal.message());
        assertThat(refusal.toException().refusal()).isEqualTo(refusal);
    }

    @Test
    void comparesByReasonAndDetails() {
        assertThat(CoreReason.NAME_TAKEN.refuse(1))
                .isEqualTo(CoreReason.NAME_TAKEN.refuse("1"))
                .hasSameHashCodeAs(CoreReason.NAME_TAKEN.refuse("1"))
                .isNotEqualTo(CoreReason.NAME_TAKEN.refuse(2))
                .doesNotHaveSameHashCodeAs(CoreReason.NAME_TAKEN.refuse(2))
                .isNotEqualTo(CoreReason.SCENE_FULL.refuse(1));
    }

    @Test
    void anAuthorWhoMiscountsTheDetailsIsTold() {
        assertThatIllegalStateException()
                .isThrownBy(() -> CoreReason.UNKNOWN_CASTER.refuse("Ada").message())
                .withMessage("unknown-caster takes caster, known but got 1");
    }
}
