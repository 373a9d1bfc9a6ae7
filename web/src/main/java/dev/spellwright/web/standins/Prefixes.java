package dev.spellwright.web.standins;

/** Makes TeaVM's {@code String.startsWith} agree with the JVM's. */
public final class Prefixes {
    private Prefixes() {}

    /** Nothing starts before the text does. TeaVM reads there, which stops a WebAssembly program. */
    public static boolean startsWith(String text, String prefix, int offset) {
        return text.regionMatches(offset, prefix, 0, prefix.length());
    }
}
