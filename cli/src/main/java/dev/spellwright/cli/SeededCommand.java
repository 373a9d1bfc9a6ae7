package dev.spellwright.cli;

import io.vavr.control.Option;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** A command that rolls, and so takes a seed. */
abstract class SeededCommand extends PrintingCommand {
    private static final long EASY_TO_TYPE = 1_000_000_000L;

    @CommandLine.Option(
            names = "--seed",
            paramLabel = "N",
            description = "Repeats a run. Without one, a seed is picked and printed.")
    @Nullable
    Long seed;

    /** The seed given, before or after the command's name. */
    final Option<Long> givenSeed() {
        return seed == null && spec.parent() != null && spec.parent().userObject() instanceof SeededCommand parent
                ? parent.givenSeed()
                : Option.of(seed);
    }

    final long seed() {
        return givenSeed().getOrElse(() -> pickSeed(this::print));
    }

    static long pickSeed(Consumer<String> tell) {
        long picked = ThreadLocalRandom.current().nextLong(EASY_TO_TYPE);
        tell.accept("Repeat this run with --seed " + picked);
        return picked;
    }
}
