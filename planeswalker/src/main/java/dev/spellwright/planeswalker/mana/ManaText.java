package dev.spellwright.planeswalker.mana;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.text.Text;
import io.vavr.collection.List;
import io.vavr.control.Either;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes an amount of mana. */
final class ManaText {
    private static final int MAX_LENGTH = 2_000_000;
    private static final String NONE = "no mana";
    private static final Pattern PART = Pattern.compile("[ ,{}]|and|" + NONE + "|(?<amount>[0-9]{1,10}) ?(?<word>"
            + Piles.WORDS.mkString("|") + ")|(?<letter>[wubrgc])");

    private ManaText() {}

    static Either<Refusal, Mana> parse(String text) {
        if (text.length() > MAX_LENGTH) {
            return Either.left(ManaReason.TEXT_TOO_LONG.refuse(text.length(), MAX_LENGTH));
        }
        String folded = Text.fold(text);
        Matcher part = PART.matcher(folded);
        int[] piles = new int[Piles.COUNT];
        long total = 0;
        for (int at = 0; at < folded.length(); at = part.end()) {
            if (!part.region(at, folded.length()).lookingAt()) {
                return Either.left(ManaReason.UNREADABLE_MANA.refuse(text));
            }
            String word = part.group("word");
            if (word != null || part.group("letter") != null) {
                long amount = word == null ? 1 : Long.parseLong(part.group("amount"));
                total += amount;
                if (total > Mana.MAX) {
                    return Either.left(ManaReason.NUMBER_TOO_LARGE.refuse(total, Mana.MAX));
                }
                int pile = word == null
                        ? Piles.LETTERS.indexOf(Character.toUpperCase(folded.charAt(at)))
                        : Piles.WORDS.indexOf(word);
                piles[pile] += (int) amount;
            }
        }
        return Either.right(Mana.ofPiles(piles));
    }

    static String print(Mana mana) {
        int[] piles = mana.toPiles();
        List<String> parts =
                Piles.in(Piles.ALL).filter(pile -> piles[pile] > 0).map(pile -> piles[pile] + " " + Piles.word(pile));
        return parts.size() < 2 ? parts.getOrElse(NONE) : parts.init().mkString(", ") + " and " + parts.last();
    }
}
