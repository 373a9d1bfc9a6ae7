import dev.spellwright.bluvardy.verse.internal.Rewrite;
import dev.spellwright.bluvardy.verse.internal.Sound;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes the judge's dictionary from the CMU Pronouncing Dictionary, SCOWL's word lists, the npm package cuss and the
 * lists in src/generator/words. docs/rhymes.md has the command.
 *
 * <p>The file is three ints (how many words, letters and sounds) and three columns, each an int length and its bytes.
 * Words are spelled backwards and sorted, and each of the first two columns leaves out what an entry shares with the one before.
 *
 * <ul>
 *   <li>Spellings: for each word, the number of letters shared, then the rest. A zero closes the column.
 *   <li>Sounds: for each sound, a byte {@code msssnnnn} (the word has More sounds; phonemes Shared; phonemes New), then
 *       the new phonemes, last first.
 *   <li>Ranks: for each word, 0 if it is never offered as a rhyme, and otherwise 1 for the commonest words and so on.
 * </ul>
 */
public final class MakePronunciations {
    /** A verse's end word never starts or ends with an apostrophe, so 'tis and runnin' are filed without theirs. */
    private static final Pattern ENTRY =
            Pattern.compile(" *\"'?([a-z]+(?:'[a-z]+)*)'?(?:\\(\\d\\))?\": \"([A-Z012 ]+?)(?: #.*)?\",?");

    private static final Pattern PROFANE = Pattern.compile("(?m)^ +([a-z]+): [12]");

    /** SCOWL's three smallest lists, commonest first. */
    private static final List<String> SCOWL_SIZES = List.of("10", "20", "35");

    /** Levels differences that the dictionary records unevenly, or that nobody hears in a rhyme. */
    private static final List<Rewrite> LEVELLING = Rewrite.all(
            "IH0(?! NG| K| SH|$)>AH0", // roses, poses
            "IY(.) (R|NG)>IH$1 $2", // here, near
            "UW(.) R>UH$1 R", // poor, sure
            "OW(.) R>AO$1 R",
            "EY(.) R>EH$1 R",
            "AE(.) R(?! [AEIOU])>AA$1 R", // debar, star
            "(AY.|AW.) ER0>$1 R", // higher, fire
            "(AY[12]|AW[12]|OY[12]|UW[12]) AH0 L>$1 L", // royal, oil
            "AO(.) (G|NG|F|TH|S)\\b>AA$1 $2", // dog, frog
            "N T S$>N S", // hints, prince
            "N D Z$>N Z",
            "M P T$>M T",
            "IH2(?= \\w+ AH0 L$)>AH0"); // hospital

    private MakePronunciations() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 5) {
            System.err.println("usage: MakePronunciations CMU_INDEX_JS SCOWL_DIR CUSS_INDEX_JS WORDS_DIR OUTPUT");
            System.exit(2);
        }
        Map<String, Set<Long>> words = new TreeMap<>();
        Path lists = Path.of(args[3]);
        for (String line : listed(lists.resolve("pronunciations.txt"))) {
            String[] entry = line.split(" ", 2);
            words.computeIfAbsent(backwards(entry[0]), unseen -> new LinkedHashSet<>())
                    .add(fromMainStress(entry[1]));
        }
        for (String line : Files.readAllLines(Path.of(args[0]))) {
            Matcher entry = ENTRY.matcher(line);
            if (!entry.matches() || !entry.group(2).matches(".*\\d.*")) {
                continue;
            }
            String word = entry.group(1);
            Set<Long> sounds = words.computeIfAbsent(backwards(word), unseen -> new LinkedHashSet<>());
            if (sounds.isEmpty() || canEndALine(word, entry.group(2))) {
                sounds.add(fromMainStress(weakenEnding(word, entry.group(2))));
            }
            // The dictionary knows "fae" and "bae" only as surnames.
            if (word.matches("[^aeiouy]+ae")) {
                sounds.add(Sound.parse("EY1"));
            }
        }
        byte[] ranks = ranks(words.keySet(), Path.of(args[1]), withheld(Path.of(args[2]), lists));
        try (DataOutputStream file = new DataOutputStream(Files.newOutputStream(Path.of(args[4])))) {
            file.writeInt(words.size());
            file.writeInt(words.keySet().stream().mapToInt(String::length).sum());
            file.writeInt(words.values().stream().mapToInt(Set::size).sum());
            for (byte[] column : List.of(spellings(words.keySet()), sounds(words.values()), ranks)) {
                file.writeInt(column.length);
                file.write(column);
            }
        }
        System.out.println(words.size() + " words");
    }

    private static String backwards(String word) {
        return new StringBuilder(word).reverse().toString();
    }

    private static List<String> listed(Path list) throws IOException {
        return Files.readAllLines(list).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }

    private static List<String> wordsIn(Path list) throws IOException {
        return List.of(String.join(" ", listed(list)).split(" "));
    }

    /** What cuss rates as likely or maybe profane, amended by our own two lists, with the regular forms of each. */
    private static Set<String> withheld(Path cuss, Path lists) throws IOException {
        Set<String> stems = new HashSet<>(wordsIn(lists.resolve("withheld.txt")));
        PROFANE.matcher(Files.readString(cuss)).results().forEach(entry -> stems.add(entry.group(1)));
        List<String> harmless = wordsIn(lists.resolve("harmless.txt"));
        harmless.forEach(stems::remove);
        Set<String> withheld = new HashSet<>(stems);
        for (String stem : stems) {
            String joining = stem.replaceFirst("e$", "").replaceFirst("y$", "i");
            withheld.addAll(List.of(stem + "s", joining + "es"));
            // A short stem such as "ho" or "ass" would take unrelated words with it.
            if (stem.length() > 3) {
                withheld.addAll(List.of(joining + "ed", joining + "ing"));
            }
        }
        harmless.forEach(withheld::remove);
        return withheld;
    }

    /** SCOWL files names and abbreviations apart from these lists. */
    private static byte[] ranks(Collection<String> words, Path scowl, Set<String> withheld) throws IOException {
        Map<String, Integer> rankOf = new HashMap<>();
        for (int rank = 1; rank <= SCOWL_SIZES.size(); rank++) {
            for (String list : List.of("english-words.", "american-words.")) {
                for (String word : Files.readAllLines(scowl.resolve(list + SCOWL_SIZES.get(rank - 1)))) {
                    if (word.matches("(?=.*[aeiouy])[a-z]{2,}") && !withheld.contains(word)) {
                        rankOf.putIfAbsent(backwards(word), rank);
                    }
                }
            }
        }
        ByteArrayOutputStream column = new ByteArrayOutputStream();
        words.forEach(word -> column.write(rankOf.getOrDefault(word, 0)));
        return column.toByteArray();
    }

    /** Whether a further pronunciation is more than the mumbled form of "are" or "to", or "us" spelled out as U.S. */
    private static boolean canEndALine(String word, String arpabet) {
        boolean mumbled = arpabet.matches("\\D*(AH|ER|IH)0");
        boolean spelledOut = word.matches("[aeiou][^aeiou]") && arpabet.matches(".*\\d.*\\d.*");
        return !mumbled && !spelledOut;
    }

    /** The dictionary stresses the end of "liberty" and "shadow", but not that of "poverty" or "sorrow". */
    private static String weakenEnding(String word, String arpabet) {
        String weakO = arpabet.replaceAll("(?<=1)(\\D*OW)2( Z| D)?$", "$10$2");
        return word.matches(".*(y|ies)") ? weakO.replaceAll("IY2( Z)?$", "IY0$1") : weakO;
    }

    private static long fromMainStress(String arpabet) {
        // A word such as "the" has no stress of its own, but takes one at the end of a line.
        String stressed = arpabet.contains("1") ? arpabet : arpabet.replaceFirst("[02](?=\\D*$)", "1");
        String levelled = Rewrite.applyAll(LEVELLING, stressed);
        return Sound.parse(levelled.substring(levelled.lastIndexOf('1') - 2));
    }

    private static byte[] spellings(Collection<String> words) {
        ByteArrayOutputStream column = new ByteArrayOutputStream();
        String previous = "";
        for (String word : words) {
            int shared = 0;
            while (shared < previous.length() && word.startsWith(previous.substring(0, shared + 1))) {
                shared++;
            }
            column.write(shared);
            column.writeBytes(word.substring(shared).getBytes(StandardCharsets.US_ASCII));
            previous = word;
        }
        column.write(0);
        return column.toByteArray();
    }

    private static byte[] sounds(Collection<Set<Long>> words) {
        ByteArrayOutputStream column = new ByteArrayOutputStream();
        long previous = 0;
        for (Set<Long> word : words) {
            int left = word.size();
            for (long sound : word) {
                int length = Sound.length(sound);
                int shared = Math.min(Math.min(length, 7), Long.numberOfTrailingZeros(sound ^ previous) / Byte.SIZE);
                column.write((--left > 0 ? 0x80 : 0) | shared << 4 | (length - shared));
                for (int i = shared; i < length; i++) {
                    column.write((int) (sound >>> (Byte.SIZE * i)));
                }
                previous = sound;
            }
        }
        return column.toByteArray();
    }
}
