package dev.spellwright.planeswalker.mana;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.rules.Require;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import org.immutables.value.Value;

/**
 * What a spell costs: a number and colors (P12), or symbols as on cards (P16). Costs are equal when they have the same
 * symbols in any order, with plain numbers added up.
 */
@Value.Immutable(builder = false, copy = false)
public abstract sealed class ManaCost permits ImmutableManaCost {
    /** The most characters that {@link #parse} takes. */
    public static final int MAX_LENGTH = 2_000;

    /** The most symbols in a cost. */
    public static final int MAX_SYMBOLS = 200;

    /** The largest number in one symbol. */
    public static final int MAX_NUMBER = 1_000_000;

    ManaCost() {}

    /** So much mana, up to 1,000,000, with one of each color among it: 4, red and white is {@code {2}{R}{W}}. */
    public static ManaCost of(int amount, Color... colors) {
        List<ManaSymbol> colored = List.of(colors).map(color -> ManaSymbol.plain(Piles.of(color)));
        if (colored.distinct().size() < colors.length) {
            throw new InvalidValueException("colors", "must all differ; parse a cost such as 2RR to need two of one");
        }
        int rest = Require.range("amount", amount, colors.length, MAX_NUMBER) - colors.length;
        return ImmutableManaCost.of(rest == 0 && amount > 0 ? colored : colored.prepend(ManaSymbol.generic(rest)));
    }

    /** Reads symbols such as {@code {2}{R}{W/U}} or the short form {@code 2RR}, in any case and with any spaces. */
    public static Either<Refusal, ManaCost> parse(String text) {
        return CostParser.parse(text).map(ImmutableManaCost::of);
    }

    /** Its symbols, in the order given. */
    @Value.Auxiliary
    public abstract Seq<ManaSymbol> symbols();

    /** The size of the cost as cards count it, with X as 0. */
    @Value.Derived
    public int manaValue() {
        return symbols().map(ManaSymbol::manaValue).sum().intValue();
    }

    /** Every color that a symbol names, in color order. */
    public final Seq<Color> colors() {
        return Piles.colorsIn(demand().colors);
    }

    /** Whether the caster picks an X. */
    public final boolean hasX() {
        return demand().xs > 0;
    }

    /** With the mana value, this decides equality. */
    @Value.Derived
    String sortedSymbols() {
        return symbols()
                .filter(symbol -> symbol.kind() != ManaSymbol.Kind.GENERIC)
                .map(ManaSymbol::toString)
                .sorted()
                .mkString();
    }

    @Value.Derived
    @Value.Auxiliary
    Demand demand() {
        return new Demand(symbols().toList());
    }

    /** The symbols as cards spell them, in the order given. They parse back to an equal cost. */
    @Override
    public final String toString() {
        return symbols().mkString();
    }
}
