package dev.spellwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** One run of the command line. */
record Run(int code, String out, String err) {
    static final Path SAMPLES = Path.of("..", "examples", "scenarios");

    static Run of(Object... args) {
        return typing("", args);
    }

    static Run typing(String input, Object... args) {
        var in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int code = Spellwright.run(
                in, out, err, Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        return new Run(code, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** For what a JVM settles at its start, such as memory and fonts. */
    static Run inOwnJvm(List<String> options, Map<String, String> environment, Object... args) throws Exception {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(options);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Spellwright.class.getName()));
        Arrays.stream(args).map(Object::toString).forEach(command::add);
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().putAll(environment);
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Run(process.waitFor(), out, err);
    }

    /** What a run prints, which must succeed with nothing on standard error. */
    static String output(Object... args) {
        Run run = of(args);
        assertThat(run.err).isEmpty();
        assertThat(run.code).isZero();
        return run.out;
    }

    /** The error of a run that must fail, with no stack trace. */
    static String error(Object... args) {
        Run run = of(args);
        assertThat(run.code).isNotZero();
        assertThat(run.err).isNotBlank().doesNotContain("\tat ");
        return run.err;
    }
}
