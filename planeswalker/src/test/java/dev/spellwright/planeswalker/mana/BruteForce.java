package dev.spellwright.planeswalker.mana;

import static dev.spellwright.planeswalker.mana.Written.mana;

import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.Comparator;

/** Pays by trying every reading of every symbol, straight from the table of symbols. It shares nothing with the payer. */
final class BruteForce {
    private static final List<String> LETTERS = List.of("W", "U", "B", "R", "G", "C");

    /** One way to read the symbols: the mana that must be of its own kind, the mana of any kind, and the life. */
    record Reading(Mana colored, int generic, int life) {
        Reading plus(Reading other) {
            return new Reading(colored.plus(other.colored), generic + other.generic, life + other.life);
        }

        int mana() {
            return colored.total() + generic;
        }

        boolean isPaidBy(Payment payment) {
            return payment.life() == life
                    && payment.mana().total() == mana()
                    && payment.mana().contains(colored);
        }
    }

    private final List<String> symbols;
    private final Mana usable;
    private final List<Reading> payable;

    BruteForce(List<String> symbols, int x, Payer payer) {
        this.symbols = symbols;
        String text = symbols.mkString();
        boolean strict = payer.colorRule() == ColorRule.STRICT && LETTERS.init().exists(text::contains);
        List<String> barred = LETTERS.init().filter(letter -> strict && !text.contains(letter));
        usable = payer.pool().minus(mana(barred.mkString().repeat(payer.pool().total())));
        payable = symbols.foldLeft(
                        List.of(new Reading(Mana.NONE, 0, 0)),
                        (soFar, symbol) -> soFar.flatMap(
                                        reading -> readings(symbol, x).map(reading::plus))
                                .distinct())
                .map(reading ->
                        new Reading(reading.colored, Math.max(0, reading.generic + payer.costChange()), reading.life))
                .filter(reading -> reading.life < payer.life()
                        && usable.contains(reading.colored)
                        && reading.mana() <= usable.total());
    }

    private static List<Reading> readings(String symbol, int x) {
        return List.of(symbol.split("/")).map(part -> switch (part) {
            case "P" -> new Reading(Mana.NONE, 0, 2);
            case "X" -> new Reading(Mana.NONE, x, 0);
            default ->
                LETTERS.contains(part)
                        ? new Reading(mana(part), 0, 0)
                        : new Reading(Mana.NONE, Integer.parseInt(part), 0);
        });
    }

    boolean accepts(Payment payment) {
        return usable.contains(payment.mana()) && payable.exists(reading -> reading.isPaidBy(payment));
    }

    /** The cheapest payment, with ties broken as documented: one mana at a time. */
    Option<Payment> best() {
        Comparator<Reading> price = Comparator.comparingInt(Reading::life)
                .thenComparingInt(Reading::mana)
                .thenComparingInt(Reading::generic);
        return payable.minBy(price).map(cheapest -> {
            List<Reading> tied = payable.filter(reading -> price.compare(reading, cheapest) == 0);
            Mana spent = mana(symbols.filter(LETTERS::contains).mkString());
            while (spent.total() < cheapest.mana()) {
                boolean generic = spent.total() >= cheapest.colored.total();
                spent = byPreference(usable.minus(spent))
                        .map(spent::plus)
                        .find(more -> generic || tied.exists(reading -> reading.colored.contains(more)))
                        .get();
            }
            return new Payment(spent, cheapest.life);
        });
    }

    private static List<Mana> byPreference(Mana left) {
        return List.of(Color.values())
                .sortBy(color -> -left.amountOf(color))
                .map(color -> Mana.of(color))
                .prepend(Mana.ofColorless(1))
                .filter(left::contains);
    }
}
