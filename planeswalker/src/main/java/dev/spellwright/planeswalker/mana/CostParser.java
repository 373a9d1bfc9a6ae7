package dev.spellwright.planeswalker.mana;

import dev.spellwright.core.Refusal;
import dev.spellwright.planeswalker.mana.ManaSymbol.Kind;
import io.vavr.collection.List;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a cost as cards write it (P16). */
final class CostParser {
    /** A symbol in braces, which may lack the closing one, or in the short form a number or a single character. */
    private static final Pattern TOKEN = Pattern.compile("\\{(?<inside>[^{}]*)\\}|\\{[^{}]*|[0-9]+|[^ ]");

    private static final Pattern NUMBER = Pattern.compile("[0-9]+");
    private static final int FULL_WIDTH_OFFSET = '！' - '!';

    private CostParser() {}

    static Either<Refusal, List<ManaSymbol>> parse(String text) {
        if (text.length() > ManaCost.MAX_LENGTH) {
            return Either.left(ManaReason.TEXT_TOO_LONG.refuse(text.length(), ManaCost.MAX_LENGTH));
        }
        String clean = clean(text);
        if (clean.contains("//")) {
            return Either.left(ManaReason.SPLIT_COST.refuse(text));
        }
        List<ManaSymbol> symbols = List.empty();
        Matcher token = TOKEN.matcher(clean);
        while (token.find()) {
            String inside = token.group("inside");
            Either<Refusal, ManaSymbol> symbol =
                    symbol((inside == null ? token.group() : inside).trim(), token.group());
            if (symbol.isLeft()) {
                return Either.left(symbol.getLeft());
            }
            symbols = symbols.prepend(symbol.get());
        }
        if (symbols.size() > ManaCost.MAX_SYMBOLS) {
            return Either.left(ManaReason.TOO_MANY_SYMBOLS.refuse(ManaCost.MAX_SYMBOLS));
        }
        return symbols.isEmpty() ? Either.left(ManaReason.EMPTY_COST.refuse()) : Either.right(symbols.reverse());
    }

    /** Capitals, plain spaces and nothing invisible. Only ASCII changes case, or "ß" would be two snow symbols. */
    private static String clean(String text) {
        StringBuilder clean = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char typed = text.charAt(i);
            char c = typed >= '！' && typed <= '～' ? (char) (typed - FULL_WIDTH_OFFSET) : typed;
            if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
                clean.append(' ');
            } else if (Character.getType(c) != Character.FORMAT) {
                clean.append(c >= 'a' && c <= 'z' ? Character.toUpperCase(c) : c);
            }
        }
        return clean.toString();
    }

    private static Either<Refusal, ManaSymbol> symbol(String body, String written) {
        if (!NUMBER.matcher(body).matches()) {
            return lettered(List.of(body.split("/", -1)).map(String::trim))
                    .toEither(() -> ManaReason.UNKNOWN_SYMBOL.refuse(written));
        }
        BigInteger amount = new BigInteger(body);
        return amount.compareTo(BigInteger.valueOf(ManaCost.MAX_NUMBER)) > 0
                ? Either.left(ManaReason.NUMBER_TOO_LARGE.refuse(body, ManaCost.MAX_NUMBER))
                : Either.right(ManaSymbol.generic(amount.intValue()));
    }

    /** The parts may come in any order, so a symbol is known by its shape: its other parts and how many piles. */
    private static Option<ManaSymbol> lettered(List<String> parts) {
        int piles = 0;
        List<String> others = List.empty();
        for (String part : parts) {
            int pile = part.length() == 1 ? Piles.LETTERS.indexOf(part) : -1;
            if (pile < 0 || Piles.has(piles, pile)) {
                others = others.prepend(part);
            } else {
                piles |= Piles.only(pile);
            }
        }
        if (others.size() > 1 || (Piles.has(piles, Piles.COLORLESS) && !others.isEmpty())) {
            return Option.none();
        }
        return switch (others.map(other -> other + "+").mkString() + Integer.bitCount(piles)) {
            case "1" -> Option.some(ImmutableManaSymbol.of(Kind.PLAIN, piles, 1));
            case "2" -> Option.some(ImmutableManaSymbol.of(Kind.HYBRID, piles, 1));
            case "2+1" -> Option.some(ImmutableManaSymbol.of(Kind.TWOBRID, piles, 2));
            case "P+1", "P+2" -> Option.some(ImmutableManaSymbol.of(Kind.PHYREXIAN, piles, 1));
            case "X+0" -> Option.some(ImmutableManaSymbol.of(Kind.X, piles, 0));
            case "S+0" -> Option.some(ImmutableManaSymbol.of(Kind.SNOW, piles, 1));
            default -> Option.none();
        };
    }
}
