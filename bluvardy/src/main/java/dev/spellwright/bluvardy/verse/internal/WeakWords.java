package dev.spellwright.bluvardy.verse.internal;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The small words that can end a line without taking its stress, and how they sound when they lean on a word. */
public final class WeakWords {
    /** Pronouns, which as a rule leave the stress to the word before them. */
    private static final Map<String, long[]> PRONOUNS = read("""
            it=AH T; him=AH M,HH AH M; her=ER,HH ER; them=DH AH M,AH M; em=AH M; me=M IY; you=Y UW,Y AH; ya=Y AH
            us=AH S; thee=DH IY; ye=Y IY,Y AH; im=AH M; er=ER""");

    /** Words that may take the stress or leave it, as the metre asks. */
    private static final Map<String, long[]> OTHERS = read("""
            i=AY; he=IY,HH IY; she=SH IY; we=W IY; they=DH EY; thou=DH AW; one=W AH N,AH N; ones=W AH N Z; all=AO L,AH L
            this=DH AH S; that=DH AH T; his=AH Z; its=AH T S; some=S AH M; a=AH; an=AH N; the=DH AH
            am=AH M; is=AH Z; are=ER; was=W AH Z; were=W ER; be=B IY; been=B AH N; has=AH Z; have=AH V; had=AH D
            do=D UW; does=D AH Z; did=D AH D; will=W AH L,AH L; would=W AH D; can=K AH N; not=N AA T
            at=AH T; by=B AY; for=F ER; from=F R AH M; in=AH N; of=AH V,AH; on=AA N,AH N; to=T UW,T AH; with=W AH TH
            up=AH P; out=AW T; off=AA F; down=D AW N; and=AH N D,AH N; or=ER; as=AH Z; if=AH F
            so=S OW; too=T UW; then=DH EH N; there=DH EH R; here=HH IH R; now=N AW; yet=Y AH T; sir=S ER""");

    private static final long[] NONE = {};
    private static final long ER = Sound.parse("ER");
    private static final long R = Sound.parse("R");
    private static final long GLIDES_INTO_R = Sound.setOf("AY AW");

    private WeakWords() {}

    /** Whether the word can go unstressed. */
    public static boolean isWeak(String word) {
        return isPronoun(word) || OTHERS.containsKey(word);
    }

    /** Whether the word usually goes unstressed at the end of a line. */
    public static boolean isPronoun(String word) {
        return PRONOUNS.containsKey(word);
    }

    /** Whether the word is never what a rhyme falls on. */
    public static boolean isArticle(String word) {
        return word.equals("a") || word.equals("an") || word.equals("the");
    }

    /** The unstressed sounds of a weak word; none for any other. */
    public static long[] soundsOf(String word) {
        return PRONOUNS.getOrDefault(word, OTHERS.getOrDefault(word, NONE));
    }

    /** Each sound of a word run together with each sound of what leans on it. */
    public static long[] lean(long[] hosts, long[] tails) {
        long[] joined = new long[hosts.length * tails.length];
        for (int i = 0; i < joined.length; i++) {
            joined[i] = runTogether(hosts[i / tails.length], tails[i % tails.length]);
        }
        return joined;
    }

    private static long runTogether(long host, long tail) {
        if (tail == ER && Sound.endsIn(host, GLIDES_INTO_R)) {
            // As the dictionary has "buyer".
            return Sound.join(host, R);
        }
        boolean doubled = Sound.endsInConsonant(host) && Sound.last(host) == Sound.first(tail);
        return Sound.join(doubled ? Sound.dropLast(host) : host, tail);
    }

    private static Map<String, long[]> read(String table) {
        Map<String, long[]> words = new HashMap<>();
        for (String entry : table.split("; |\n", -1)) {
            String[] parts = entry.split("[=,]", -1);
            words.put(
                    parts[0],
                    Arrays.stream(parts, 1, parts.length)
                            .mapToLong(Sound::parse)
                            .toArray());
        }
        return words;
    }
}
