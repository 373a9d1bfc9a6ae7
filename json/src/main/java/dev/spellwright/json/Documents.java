package dev.spellwright.json;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.text.Text;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.io.StringWriter;
import java.util.function.Function;
import java.util.function.Supplier;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** Between documents and values. */
final class Documents {
    private static final String BYTE_ORDER_MARK = "\ufeff";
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

    static <T> Document write(Shape<T> shape, T value) {
        String text = escaped(text(shape, value, INDENTED).append('\n').toString());
        if (text.length() > Document.MAX_LENGTH) {
            throw tooLong();
        }
        return Document.json(text);
    }

    static InvalidValueException tooLong() {
        return new InvalidValueException(
                "document", "would be over the limit of " + Document.MAX_LENGTH + " characters, and never load");
    }

    static <T> String oneLine(Shape<T> shape, T value) {
        return text(shape, value, ObjectWriteContext.empty()).toString();
    }

    private static <T> StringWriter text(Shape<T> shape, T value, ObjectWriteContext layout) {
        StringWriter json = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(layout, json)) {
            shape.write(value, out);
        }
        return json;
    }

    /** JSON lets terminal controls and lone surrogates stand in a string. Their escapes mean the same, and travel safely. */
    private static String escaped(String json) {
        if (json.chars().allMatch(c -> c <= '~')) {
            return json;
        }
        StringBuilder safe = new StringBuilder(json.length());
        for (int from = 0, to; (to = json.indexOf('\n', from)) >= 0; from = to + 1) {
            safe.append(Text.oneLine(json.substring(from, to))).append('\n');
        }
        return safe.toString();
    }

    static <T> Either<Refusal, T> read(Document document, Function<Node, T> reader) {
        return attempt(() -> reader.apply(parse(document)));
    }

    static <T> Either<Refusal, T> attempt(Supplier<T> reading) {
        try {
            return Either.right(reading.get());
        } catch (Unreadable e) {
            Seq<Refusal> faults = e.faults()
                    .distinct()
                    .sortBy(fault -> Integer.valueOf(fault.details().getOrElse("line", "0")));
            return Either.left(Faults.refusal(faults));
        }
    }

    static String textOf(Document document) {
        String text = document.text();
        if (text.length() > Document.MAX_LENGTH) {
            throw new Unreadable(JsonReason.DOCUMENT_TOO_LARGE.refuse(document.name(), Document.MAX_LENGTH));
        }
        return text.substring(text.startsWith(BYTE_ORDER_MARK) ? 1 : 0);
    }

    private static Node parse(Document document) {
        if (document.syntax() == Document.Syntax.CSV) {
            throw new Unreadable(JsonReason.ONLY_A_SHEET.refuse(document.name()));
        }
        String text = textOf(document);
        return document.syntax() == Document.Syntax.JSON
                ? JsonTree.parse(document.name(), text)
                : YamlTree.parse(document.name(), text);
    }

    static void checkDepth(String file, int line, int depth) {
        if (depth == Document.MAX_DEPTH) {
            throw new Unreadable(JsonReason.DOCUMENT_TOO_DEEP.refuse(file, line, Document.MAX_DEPTH));
        }
    }
}
