package dev.spellwright.bluvardy.verse.internal;

/**
 * The loose rhymes of comic verse, such as fishes and ditches. When a rhyme has two syllables or more, the stressed
 * vowel carries it, and the ear forgives a few small slips in what follows.
 */
final class LooseRhyme {
    /** The slips of one rhyme may cost this much in all, which is also the price of one unlike sound. */
    static final int FORGIVEN = 4;

    /** Small words end so many lines that a shared one says little: "take him" is no rhyme for "save him". */
    static final int FORGIVEN_ACROSS_WORDS = 3;

    private static final int TOO_FAR = 99;
    private static final int PHONEMES = 40;

    /** What it costs to hear one phoneme for another. */
    private static final byte[][] SWAP = new byte[PHONEMES][PHONEMES];

    static {
        price(4, "B CH D DH F G HH JH K L M N NG P R S SH T TH V W Y Z ZH");
        price(
                3,
                "P T K B D G CH JH",
                "F TH S SH V DH Z ZH CH JH",
                "M N NG L R",
                "T D S Z TH DH",
                "P B F V",
                "AH ER IH IY OW UW");
        // Made in the same way, or in the same place.
        price(
                2,
                "P T K",
                "B D G",
                "F TH S SH",
                "V DH Z ZH",
                "B V",
                "P F",
                "D DH",
                "T TH",
                "D Z",
                "T S",
                "T CH",
                "D JH");
        price(2, "B M", "D N", "G NG", "L R W", "L N", "AH IY", "AH OW", "OW UW", "AH UW", "IY EY");
        // Apart only in voice, or by as little.
        price(1, "P B", "T D", "K G", "F V", "TH DH", "S Z", "SH ZH CH JH", "S SH", "Z ZH", "M N NG", "F TH", "V DH");
        price(1, "AH ER", "IH IY", "AH EH", "AH AA AO", "AH AE", "AH UH");
        price(0, "AH IH");
    }

    /** Stressed vowels that many accents merge, and those that are only neighbours. */
    private static final long[] MERGED = Sound.setsOf("AA AO");

    private static final long[] NEIGHBOURS =
            Sound.setsOf("IH IY", "IH EH", "EH AE", "EH EY", "AH AA", "UH UW", "AH UH", "AO OW", "AE AA");

    private static final long INFLECTION = Sound.setOf("S Z D T");
    private static final long FLEETING = Sound.setOf("R L N M Y W HH T D");

    private LooseRhyme() {}

    /** Whether they rhyme on two syllables or more, with slips that cost no more than {@code forgiven}. */
    static boolean holds(int forgiven, long first, long second) {
        long a = Sound.fromStressBeforeLastSyllable(first);
        long b = Sound.fromStressBeforeLastSyllable(second);
        if (a == 0 || b == 0) {
            return false;
        }
        int left = forgiven - stressedVowels(Sound.first(a), Sound.first(b));
        return left >= 0 && slipsWithin(left, a, b);
    }

    /** Whether two sounds that start on the same vowel differ after it by slips that cost no more than this. */
    static boolean slipsWithin(int cost, long first, long second) {
        return within(cost, Sound.dropFirst(first), Sound.dropFirst(second), true);
    }

    private static int stressedVowels(long a, long b) {
        if (a == b) {
            return 0;
        }
        return Sound.endAlike(MERGED, a, b) ? 1 : Sound.endAlike(NEIGHBOURS, a, b) ? 3 : TOO_FAR;
    }

    /** Whether slips that cost no more than {@code left} turn one sound into the other, working from their ends. */
    private static boolean within(int left, long a, long b, boolean atEnd) {
        if (left < 0 || a == b) {
            return left >= 0;
        }
        if (Sound.last(a) == Sound.last(b)) {
            return within(left, Sound.dropLast(a), Sound.dropLast(b), false);
        }
        return (a != 0 && b != 0 && within(left - swap(a, b), Sound.dropLast(a), Sound.dropLast(b), false))
                || (a != 0 && within(left - drop(a, atEnd), Sound.dropLast(a), b, false))
                || (b != 0 && within(left - drop(b, atEnd), a, Sound.dropLast(b), false));
    }

    private static int swap(long a, long b) {
        int price = SWAP[Sound.last(a)][Sound.last(b)];
        return price == 0 ? TOO_FAR : price - 1;
    }

    /** What it costs not to hear the last phoneme. */
    private static int drop(long sound, boolean atEnd) {
        if (atEnd && Sound.endsIn(sound, INFLECTION)) {
            return 1;
        }
        if (Sound.endsStressed(sound)) {
            return TOO_FAR;
        }
        return Sound.endsIn(sound, FLEETING) && !atEnd ? 2 : 3;
    }

    /** Prices each swap within each group. The table holds one more than the price, so that 0 can mean never. */
    private static void price(int price, String... groups) {
        for (long group : Sound.setsOf(groups)) {
            for (int a = 0; a < PHONEMES; a++) {
                for (int b = 0; b < PHONEMES; b++) {
                    if (Sound.endsIn(a, group) && Sound.endsIn(b, group)) {
                        SWAP[a][b] = (byte) (price + 1);
                    }
                }
            }
        }
    }
}
