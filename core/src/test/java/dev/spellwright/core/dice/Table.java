package dev.spellwright.core.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Reads a case table. The testkit's reader depends on core, so core cannot use it. */
public final class Table {
    private Table() {}

    /** The rows of NAME.tsv by heading. Skips the calling test if -Dcases names no folder that has it. */
    public static List<Map<String, String>> rows(String name) throws IOException {
        String folder = System.getProperty("cases", "");
        Path file = Path.of(folder, name + ".tsv");
        assumeTrue(!folder.isEmpty() && Files.exists(file), "-Dcases names a folder with " + name + ".tsv");
        List<List<String>> lines = List.ofAll(Files.readAllLines(file)).map(line -> List.of(line.split("\t", -1)));
        assertThat(lines.size()).as("lines of %s", file).isGreaterThan(1);
        return lines.tail()
                .map(cells -> LinkedHashMap.ofEntries(lines.head().zip(cells)).toJavaMap());
    }
}
