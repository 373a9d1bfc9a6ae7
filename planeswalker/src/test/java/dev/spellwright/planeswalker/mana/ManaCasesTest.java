package dev.spellwright.planeswalker.mana;

import static dev.spellwright.planeswalker.mana.Written.cost;
import static dev.spellwright.planeswalker.mana.Written.mana;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.cases.CaseTable;
import dev.spellwright.core.Refusal;
import io.vavr.control.Either;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("cases")
class ManaCasesTest {
    @Test
    void manaCosts() {
        CaseTable.load("mana-costs").checkEach(row -> {
            ManaCost cost = cost(row.text("cost"));
            assertThat(cost(cost.toString())).isEqualTo(cost);
            if (row.has("manaValue")) {
                assertThat(cost.manaValue()).isEqualTo(row.number("manaValue"));
            }
            if (row.has("colors")) {
                Mana oneOfEach = row.text("colors").equals("none") ? Mana.NONE : mana(row.text("colors"));
                assertThat(Mana.of(cost.colors().toJavaArray(Color[]::new))).isEqualTo(oneOfEach);
            }
        });
    }

    @Test
    void discounts() {
        CaseTable.load("planeswalker-discounts").checkEach(row -> {
            ManaCost cost = cost(row.text("cost"));
            Either<Refusal, Payment> payment = Payer.of(row.has("pool") ? mana(row.text("pool")) : Mana.NONE)
                    .withLife(row.number("life"))
                    .withCostChange(row.number("change"))
                    .pay(cost, cost.hasX() ? row.number("x") : 0);
            assertThat(payment.isRight()).isEqualTo(row.yes("payable"));
            assertThat(payment.map(Payment::life).map(String::valueOf).getOrElse("-"))
                    .isEqualTo(row.text("leastLife"));
        });
    }

    @Test
    void payments() {
        CaseTable.load("planeswalker-payments").checkEach(row -> {
            ManaCost cost = cost(row.text("cost"));
            Payer payer = Payer.of(row.has("pool") ? mana(row.text("pool")) : Mana.NONE)
                    .withLife(row.number("life"))
                    .withColorRule(row.yes("strict") ? ColorRule.STRICT : ColorRule.ANY);
            Either<Refusal, Payment> payment = payer.pay(cost, cost.hasX() ? row.number("x") : 0);
            assertThat(payment.isRight()).isEqualTo(row.yes("payable"));
            assertThat(payment.map(Payment::life).map(String::valueOf).getOrElse("-"))
                    .isEqualTo(row.text("leastLife"));
            assertThat(payer.largestX(cost).map(String::valueOf).getOrElse("-")).isEqualTo(row.text("largestX"));
        });
    }
}
