package dev.spellwright.web.standins;

import org.teavm.jso.JSBody;

/** Calls into JavaScript. For WebAssembly, TeaVM does not find them in a class that takes the place of another. */
public final class Script {
    private Script() {}

    /** The text in a Unicode normal form. */
    @JSBody(
            params = {"text", "form"},
            script = "return text.normalize(form);")
    public static native String normalize(String text, String form);
}
