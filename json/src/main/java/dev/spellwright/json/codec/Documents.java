package dev.spellwright.json.codec;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.text.Text;
import dev.spellwright.json.Document;
import io.vavr.control.Either;
import java.io.StringWriter;
import java.util.function.Function;
import java.util.stream.Collectors;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** Between documents and values. */
public final class Documents {
    private static final JsonFactory JSON = new JsonFactory();

    private static final ObjectWriteContext INDENTED = new ObjectWriteContext.Base() {
        @Override
        public PrettyPrinter getPrettyPrinter() {
            return new DefaultPrettyPrinter(Separators.createDefaultInstance()
                            .withObjectNameValueSpacing(Separators.Spacing.AFTER)
                            .withObjectEmptySeparator("")
                            .withArrayEmptySeparator(""))
                    .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        }
    };

    private Documents() {}

    public static <T> Document write(Codec<T> codec, T value) {
        StringWriter json = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(INDENTED, json)) {
            codec.write(value, out);
        }
        String text = escaped(json.append('\n').toString());
        if (text.length() > Document.MAX_LENGTH) {
            throw new InvalidValueException(
                    "document", "would be over the limit of " + Document.MAX_LENGTH + " characters, and never load");
        }
        return Document.json(text);
    }

    /** JSON lets terminal controls and lone surrogates stand in a string. Their escapes mean the same, and travel safely. */
    private static String escaped(String json) {
        if (json.chars().allMatch(c -> c <= '~')) {
            return json;
        }
        return json.lines().map(Text::oneLine).collect(Collectors.joining("\n", "", "\n"));
    }

    public static <T> Either<Refusal, T> read(Document document, Function<Node, T> reader) {
        try {
            return Either.right(reader.apply(NodeReader.parse(document)));
        } catch (Unreadable e) {
            return Either.left(e.refusal());
        }
    }
}
