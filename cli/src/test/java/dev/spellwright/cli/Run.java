package dev.spellwright.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;

/** One run of the command line. */
record Run(int code, String out, String err) {
    static final Path SAMPLES = Path.of("..", "examples", "scenarios");

    static Run of(Object... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int code = Spellwright.run(
                out, err, Arrays.stream(args).map(Object::toString).toArray(String[]::new));
        return new Run(code, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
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
