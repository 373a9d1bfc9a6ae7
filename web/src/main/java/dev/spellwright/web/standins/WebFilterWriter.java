package dev.spellwright.web.standins;

import java.io.IOException;
import java.io.Writer;

/** A writer that hands everything to another, which one of Jackson 3.3's extends. */
public abstract class WebFilterWriter extends Writer {
    /** The other writer, under the name that subclasses know. */
    protected Writer out;

    /** Wraps a writer. */
    protected WebFilterWriter(Writer out) {
        this.out = out;
    }

    @Override
    public void write(char[] text, int from, int length) throws IOException {
        out.write(text, from, length);
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
