package dev.spellwright.planeswalker.mana;

import static dev.spellwright.planeswalker.mana.Written.assertInvalid;
import static dev.spellwright.planeswalker.mana.Written.cost;
import static dev.spellwright.planeswalker.mana.Written.mana;
import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PayerTest {
    private static Payer from(String pool) {
        return Payer.of(mana(pool));
    }

    private static List<ManaCost> inEveryOrder(String text) {
        return List.of(text.split("(?<=\\})")).permutations().map(symbols -> cost(symbols.mkString()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {2/R}{2/R}       | GRG     | RGG   | 0
            {W/U}{W}{1}      | WUG     | WUG   | 0
            {B/P}{B/P}       | B       | B     | 2
            {2/W}            | UU      | UU    | 0
            {2/W}            | WUU     | W     | 0
            {2/B}{B/P}       | BRR     | BRR   | 0
            {2/B}{B/P}       | BR      | B     | 2
            {W/U}{U/B}{B/R}  | WWUB    | WUB   | 0
            {W/U/P}{U}       | UUG     | UU    | 0
            {0}              | ''      | ''    | 0
            {2}              | RRRC    | RC    | 0
            {3}              | WUUGGG  | UGG   | 0
            {1}              | GRBU    | U     | 0
            {1}{R}           | RRGG    | RG    | 0
            {G/W}            | WGG     | G     | 0
            {G/W}            | WG      | W     | 0
            {C/W}            | WWC     | C     | 0
            {C/W}{C}         | WC      | WC    | 0
            """)
    void paysTheLeastLifeThenTheLeastManaInAnyOrder(String text, String pool, String spent, int life) {
        for (ManaCost cost : inEveryOrder(text)) {
            assertThat(accepted(from(pool).pay(cost)))
                    .isEqualTo(Payment.of(mana(spent)).withLife(life));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {2}{G/W}             | GG   | 20 | SHORT_OF_MANA  | is short of 1 mana: it needs 3, with 2 green to pay from.
            {2/R}{2/R}           | RG   | 20 | SHORT_OF_MANA  | is short of 1 mana: it needs 3, with 1 red and 1 green to
            {3}{B/P}             | R    | 20 | SHORT_OF_MANA  | is short of 2 mana: it needs 3,
            {W}{U}{U}{C}         | UGGG | 20 | SHORT_OF_COLOR | is short of 1 white, 1 blue and 1 colorless mana, with 1 blue
            {W/U}{W/U}{W}{R/G}   | WRRR | 20 | SHORT_OF_COLOR | is short of 2 white or blue mana,
            {W/U}{R/G}           | R    | 20 | SHORT_OF_COLOR | is short of 1 white or blue mana,
            {1}{B/P}             | R    | 2  | SHORT_OF_LIFE  | takes 2 life out of 2, and must leave at least 1.
            {B/P}{B/P}{B/P}      | B    | 4  | SHORT_OF_LIFE  | takes 4 life out of 4,
            {1}{S}               | WC   | 20 | NO_SNOW_MANA   | needs snow mana
            """)
    void aRefusalSaysWhatIsShortInAnyOrder(String text, String pool, int life, ManaReason reason, String message) {
        for (ManaCost cost : inEveryOrder(text)) {
            assertThat(refused(from(pool).withLife(life).pay(cost), reason).message())
                    .contains(cost + " " + message);
        }
    }

    @Test
    void manaKeptBackCountsAsAbsent() {
        for (ManaCost cost : inEveryOrder("{1}{R}")) {
            assertThat(accepted(from("RUG").keepingBack(mana("U")).pay(cost))).isEqualTo(Payment.of(mana("RG")));
            refused(from("RUG").keepingBack(mana("UUGG")).pay(cost), ManaReason.SHORT_OF_MANA);
        }
    }

    @Test
    void xIsPaidForEachX() {
        for (ManaCost cost : inEveryOrder("{X}{X}{R}")) {
            assertThat(accepted(from("6 red").largestX(cost))).isEqualTo(2);
            assertThat(accepted(from("6 red").pay(cost, 2)).mana()).isEqualTo(mana("5 red"));
        }
        assertThat(refused(from("6 red").pay(cost("XXXXX"), Mana.MAX), ManaReason.SHORT_OF_MANA)
                        .message())
                .startsWith("{X}{X}{X}{X}{X} with X = 1000000000 is short of 4999999994 mana");
        assertInvalid(() -> accepted(from("R").pay(cost("X"), -1)), "x must be from 0 to 1000000000");
    }

    @Test
    void theLargestXMaySpendLife() {
        assertThat(accepted(from("BBB").withLife(3).largestX(cost("X{B/P}{B/P}"))))
                .isEqualTo(2);
        refused(from("GG").largestX(cost("XR")), ManaReason.SHORT_OF_COLOR);
    }

    @Test
    void aCostWithoutXTakesNone() {
        refused(from("RR").largestX(cost("R")), ManaReason.NO_X);
        refused(from("RR").pay(cost("R"), 1), ManaReason.NO_X);
        refused(from("RR").check(cost("R"), 1, Payment.of(mana("R"))), ManaReason.NO_X);
    }

    @Test
    void strictColorsBarManaOfAnotherColor() {
        Payer strict = from("RGGC").withColorRule(ColorRule.STRICT);
        assertThat(accepted(strict.pay(cost("1R"))).mana()).isEqualTo(mana("RC"));
        assertThat(accepted(strict.pay(cost("3C"))).mana()).isEqualTo(mana("RGGC"));
        refused(strict.pay(cost("2R")), ManaReason.SHORT_OF_MANA);
        assertThat(refused(strict.check(cost("1R"), 0, Payment.of(mana("RG"))), ManaReason.MANA_NOT_USABLE)
                        .message())
                .startsWith(
                        "The payment has 1 green beyond what may pay for {1}{R}, with 2 green barred by strict colors and only 1 red and 1 colorless to pay from.");
    }

    @Test
    void aRefusalSaysWhyManaInThePoolMayNotPay() {
        Payer strict = from("GGG").withColorRule(ColorRule.STRICT);
        assertThat(refused(strict.pay(cost("{1}{2/W}")), ManaReason.SHORT_OF_MANA)
                        .message())
                .contains("it needs 3, with 3 green barred by strict colors and nothing else to pay from.");
        assertThat(refused(strict.keepingBack(mana("GR")).pay(cost("W")), ManaReason.SHORT_OF_COLOR)
                        .message())
                .contains("with 1 green kept back, 2 green barred by strict colors and nothing else to pay from.");
        assertThat(refused(
                                from("RRR")
                                        .keepingBack(mana("R"))
                                        .keepingBack(mana("R"))
                                        .pay(cost("2")),
                                ManaReason.SHORT_OF_MANA)
                        .message())
                .contains("with 2 red kept back and only 1 red to pay from.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {1}{2/W}   | -2 | G   | G
            {1}{2/W}   | -2 | WGG | W
            {2/W}{2/W} | -4 | WW  | ''
            {2/W}{2/U} | -2 | WUU | U
            {C}{C}     | -2 | CCC | CC
            {3}{R}     | -1 | RRRR | RRR
            {0}        | 2  | RGC | RC
            """)
    void aChangeOfCostFallsOnTheGenericPart(String text, int change, String pool, String spent) {
        for (ManaCost cost : inEveryOrder(text)) {
            assertThat(accepted(from(pool).withCostChange(change).pay(cost))).isEqualTo(Payment.of(mana(spent)));
        }
    }

    @Test
    void aChangeOfCostCountsAfterXAndIsNamedInARefusal() {
        assertThat(accepted(from("RR").withCostChange(-3).largestX(cost("XXR"))))
                .isEqualTo(2);
        assertThat(accepted(
                        Payer.of(Mana.ofColorless(Mana.MAX)).withCostChange(-9).largestX(cost("X"))))
                .isEqualTo(Mana.MAX);
        assertThat(refused(from("RR").withCostChange(-3).pay(cost("XXR"), 3), ManaReason.SHORT_OF_MANA)
                        .message())
                .startsWith("{X}{X}{R} with X = 3 and 3 off is short of 2 mana: it needs 4,");
        assertThat(refused(
                                from("RR").withCostChange(1).check(cost("R"), 0, Payment.of(mana("R"))),
                                ManaReason.WRONG_PAYMENT)
                        .message())
                .startsWith("{R} with 1 more cannot be paid with exactly 1 red.");
        assertInvalid(() -> from("R").withCostChange(Integer.MIN_VALUE), "costChange must be from -1000000 to 1000000");
    }

    @Test
    void anExactPaymentNeedNotBeTheCheapest() {
        Payment lavish = Payment.of(mana("WW")).withLife(2);
        assertThat(accepted(from("WWB").check(cost("{2/W}{B/P}"), 0, lavish))).isEqualTo(lavish);
    }

    @Test
    void aWrongPaymentIsRefused() {
        ManaCost cost = cost("{1}{B/P}");
        assertThat(refused(from("BB").check(cost, 0, new Payment(mana("BB"), 2)), ManaReason.WRONG_PAYMENT)
                        .message())
                .startsWith("{1}{B/P} cannot be paid with exactly 2 black plus 2 life.");
        assertThat(refused(from("BB").check(cost, 0, Payment.of(mana("B"))), ManaReason.WRONG_PAYMENT)
                        .message())
                .startsWith("{1}{B/P} cannot be paid with exactly 1 black.");
        refused(from("BB").withLife(2).check(cost, 0, new Payment(mana("B"), 2)), ManaReason.SHORT_OF_LIFE);
        refused(from("C").check(cost("S"), 0, Payment.of(mana("C"))), ManaReason.NO_SNOW_MANA);
        assertInvalid(() -> new Payment(Mana.NONE, -2), "life must be from 0 to 1000000");
        assertInvalid(() -> Payer.of(Mana.NONE).withLife(0), "life must be from 1 to 1000000");
    }

    /** Trying readings, or paying one mana at a time, would not finish. */
    @Test
    @Timeout(10)
    void hugeCostsAndPoolsArePaidAtOnce() {
        ManaCost mixed = cost("{W/U}{2/B}{R/G/P}{C/G}{U/B}{2/R}{W/P}{G/W}".repeat(25));
        assertThat(accepted(Payer.of(new Mana(99, 99, 99, 99, 99, 99)).pay(mixed))
                        .mana()
                        .total())
                .isEqualTo(200);
        assertThat(refused(Payer.of(new Mana(33, 33, 33, 33, 33, 25)).pay(mixed), ManaReason.SHORT_OF_LIFE)
                        .message())
                .contains("takes 20 life out of 20");
        Payer rich = Payer.of(new Mana(400_000_000, 0, 300_000_000, 1, 299_999_990, 9));
        for (int i = 0; i < 100; i++) {
            assertThat(accepted(rich.pay(cost("X{1000000}"), 899_000_000)).mana())
                    .isEqualTo(new Mana(366_666_667, 0, 266_666_667, 0, 266_666_657, 9));
        }
    }
}
