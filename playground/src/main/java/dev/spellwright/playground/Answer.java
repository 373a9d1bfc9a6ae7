package dev.spellwright.playground;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.Refusal;
import dev.spellwright.json.Faults;
import io.vavr.control.Option;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;

/** A JSON object for the page, of text, numbers, booleans, lists and other answers. An empty option is left out. */
final class Answer {
    private static final JsonFactory JSON = new JsonFactory();

    private final Map<String, Object> fields = new LinkedHashMap<>();

    static Answer of(String key, Object value) {
        return new Answer().with(key, value);
    }

    /** Each fault comes with its details, by which the page finds the place where it was typed. */
    static Answer refusing(Refusal refusal) {
        return of("faults", Faults.in(refusal).map(Answer::fault));
    }

    static Answer fault(Refusal fault) {
        Answer answer = new Answer();
        fault.details().forEach(answer::with);
        return answer.with("message", fault.message());
    }

    @CanIgnoreReturnValue
    Answer with(String key, Object value) {
        if (value instanceof Option<?> option) {
            option.forEach(present -> fields.put(key, present));
        } else {
            fields.put(key, value);
        }
        return this;
    }

    String toJson() {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(ObjectWriteContext.empty(), text)) {
            write(this, out);
        }
        return text.toString();
    }

    private static void write(Object value, JsonGenerator out) {
        if (value instanceof Answer answer) {
            out.writeStartObject();
            answer.fields.forEach((key, field) -> write(field, out.writeName(key)));
            out.writeEndObject();
        } else if (value instanceof Iterable<?> list) {
            out.writeStartArray();
            list.forEach(item -> write(item, out));
            out.writeEndArray();
        } else if (value instanceof Boolean flag) {
            out.writeBoolean(flag);
        } else if (value instanceof Number number) {
            out.writeNumber(number.toString());
        } else {
            out.writeString((String) value);
        }
    }
}
