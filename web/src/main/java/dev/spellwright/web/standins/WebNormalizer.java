package dev.spellwright.web.standins;

/** Unicode normalisation, by JavaScript's own. */
public final class WebNormalizer {
    /** The forms, which have the same names in both languages. */
    public enum Form {
        NFD,
        NFC,
        NFKD,
        NFKC
    }

    private WebNormalizer() {}

    /** The text in a form. */
    public static String normalize(CharSequence text, Form form) {
        return Script.normalize(text.toString(), form.name());
    }

    /** Whether the text is in a form already. */
    public static boolean isNormalized(CharSequence text, Form form) {
        return normalize(text, form).contentEquals(text);
    }
}
