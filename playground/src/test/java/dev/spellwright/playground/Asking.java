package dev.spellwright.playground;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The page's side of the conversation, on the JVM. */
final class Asking {
    private Asking() {}

    static List<JsonNode> messages(Object... request) {
        List<JsonNode> messages = new ArrayList<>();
        new Requests(text -> messages.add(JsonMapper.shared().readTree(text)))
                .handle(Arrays.stream(request).map(String::valueOf).toArray(String[]::new));
        return messages;
    }

    static JsonNode ask(Object... request) {
        List<JsonNode> messages = messages(request);
        return messages.get(messages.size() - 1);
    }

    /** Asks about the duel that a view shows. */
    static JsonNode in(JsonNode view, String verb, Object... more) {
        List<Object> request = new ArrayList<>(List.of(verb, text(view, "/save"), text(view, "/side")));
        request.addAll(List.of(more));
        return ask(request.toArray());
    }

    static String text(JsonNode answer, String pointer) {
        return answer.requiredAt(pointer).asString();
    }

    static String example(String file) {
        try {
            return Files.readString(Path.of("../examples/duels", file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
