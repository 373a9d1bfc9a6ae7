package dev.spellwright.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.spellwright.core.Refusal;
import dev.spellwright.json.Document;
import dev.spellwright.json.JsonFormats;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Every Java block in the docs is a whole program. A text block right after it is what it prints. */
class DocsTest {
    private static final Path ROOT = Path.of("..");
    private static final Pattern PROGRAM = Pattern.compile("(?s)```java\n(.*?)```(?:\\s*```text\n(.*?)```)?");
    private static final Pattern CLASS = Pattern.compile("public (?:final )?class (\\w+)");
    private static final Pattern SCENARIO = Pattern.compile("(?s)```yaml\n(system:.*?)```");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]+)[^)]*\\)");

    @TestFactory
    Stream<DynamicTest> eachProgramRuns(@TempDir Path temp) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Path page : pages()) {
            for (MatchResult block : find(PROGRAM, page)) {
                String name = CLASS.matcher(block.group(1))
                        .results()
                        .findFirst()
                        .orElseThrow(() -> new AssertionError(page + " has Java that is not a whole program"))
                        .group(1);
                tests.add(dynamicTest(page.getFileName() + ": " + name, () -> {
                    String printed = run(name, block.group(1), Files.createTempDirectory(temp, name));
                    if (block.group(2) != null) {
                        assertThat(printed).as("%s in %s", name, page).isEqualToNormalizingNewlines(block.group(2));
                    }
                }));
            }
        }
        assertThat(tests).isNotEmpty();
        return tests.stream();
    }

    @Test
    void eachScenarioLoads() throws IOException {
        List<MatchResult> scenarios = find(SCENARIO, ROOT.resolve("docs/scenarios.md"));

        assertThat(scenarios)
                .isNotEmpty()
                .allSatisfy(block -> assertThat(JsonFormats.standard()
                                .readScenario(Document.yaml(block.group(1)))
                                .getOrElseThrow(Refusal::toException)
                                .actions())
                        .isNotEmpty());
    }

    @Test
    void eachLinkLeadsSomewhere() throws IOException {
        for (Path page : pages()) {
            for (MatchResult link : find(LINK, page)) {
                assertThat(page.resolveSibling(link.group(1)))
                        .as("a link in %s", page)
                        .exists();
            }
        }
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(ROOT.resolve("README.md")), docs.sorted())
                    .filter(page -> page.toString().endsWith(".md"))
                    .toList();
        }
    }

    private static List<MatchResult> find(Pattern pattern, Path page) throws IOException {
        return pattern.matcher(Files.readString(page)).results().toList();
    }

    private static String run(String name, String source, Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve(name + ".java"), source);
        var output = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        output,
                        output,
                        "-proc:none",
                        "-encoding",
                        "UTF-8",
                        "-Xlint:all,-path",
                        "-Werror",
                        file.toString());
        assertThat(status).as("%s", output).isZero();

        PrintStream console = System.out;
        try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, DocsTest.class.getClassLoader())) {
            System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
            loader.loadClass(name).getMethod("main", String[].class).invoke(null, (Object) new String[0]);
        } finally {
            System.setOut(console);
        }
        return output.toString(StandardCharsets.UTF_8);
    }
}
