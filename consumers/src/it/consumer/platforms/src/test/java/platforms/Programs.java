package platforms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs programs, each in a process of its own. */
final class Programs {
    static final Path TARGET = Path.of("target");

    private Programs() {}

    /** The jars in one of the build's folders. */
    static List<Path> jars(String folder) throws IOException {
        try (Stream<Path> files = Files.list(TARGET.resolve(folder))) {
            return files.sorted().toList();
        }
    }

    /** What the tour prints from the jars as they are published. */
    static String tour() throws Exception {
        String printed = java(jars("jars"), "tour.Tour");
        assertThat(printed).endsWith("The end.\n");
        return printed;
    }

    static String classPath(List<Path> jars) {
        return jars.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    static String java(List<Path> jars, String... program) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8",
                "-cp",
                classPath(jars)));
        command.addAll(List.of(program));
        return run(command).replace(System.lineSeparator(), "\n");
    }

    /** What a command prints. It must succeed. */
    static String run(List<String> command) throws Exception {
        Path out = Files.createTempFile(TARGET, "run", ".out");
        Path err = Files.createTempFile(TARGET, "run", ".err");
        Process process = new ProcessBuilder(command)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(10, TimeUnit.MINUTES))
                    .as("%s ends", command)
                    .isTrue();
        } finally {
            process.destroyForcibly();
        }
        // Node quotes the line at fault, and a minified script's lines are long.
        assertThat(process.exitValue()).as("%.5000s", Files.readString(err)).isZero();
        return Files.readString(out);
    }
}
