package dev.spellwright.cli;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.text.Text;
import dev.spellwright.json.Csv;
import io.vavr.control.Either;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What every command shares: safe lines out, and errors that end it. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
abstract class PrintingCommand implements Runnable {
    @Spec
    CommandSpec spec;

    /** Once a game is saved the command has done its work, and an error would have it run again. */
    boolean saved;

    /** Writes something to a file. */
    interface Saver {
        void saveTo(Path file) throws IOException;
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    /** Ends in a line feed on every platform, so that a seed gives the same bytes everywhere. */
    final void print(String line) {
        out().print(Text.oneLine(line) + "\n");
    }

    final void printRow(Object... cells) {
        out().print(Csv.write(List.of(Arrays.asList(cells))));
    }

    /** Points out something that may be a mistake, on standard error and after what has been printed. */
    final void note(String line) {
        out().flush();
        spec.commandLine().getErr().print(Text.oneLine(line) + "\n");
        spec.commandLine().getErr().flush();
    }

    final void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new ParameterException(spec.commandLine(), otherwise);
        }
    }

    /** Runs work that tells how much of its total is done: to a bar on a terminal, and otherwise to the listener given. */
    @SuppressWarnings("SystemConsoleNull") // Only on JDK 22 to 24, where the bar is then drawn on standard error.
    static <T> T withProgress(String task, long total, LongConsumer otherwise, Function<LongConsumer, T> work) {
        if (System.console() == null) {
            return work.apply(otherwise);
        }
        try (ProgressBar bar = new ProgressBarBuilder()
                .setTaskName(task)
                .setInitialMax(total)
                .setStyle(ProgressBarStyle.ASCII)
                .setUpdateIntervalMillis(200)
                .clearDisplayOnFinish()
                .build()) {
            return work.apply(bar::stepTo);
        }
    }

    static <T> T orExit(Either<Refusal, T> answer) {
        return answer.getOrElseThrow(refusal -> new Failure(refusal));
    }

    static void save(Saver saver, Path file) {
        try {
            saver.saveTo(file);
        } catch (NoSuchFileException e) {
            throw new Failure("Cannot write " + file + ": its folder does not exist.");
        } catch (AccessDeniedException e) {
            throw new Failure("Cannot write " + file + ": permission denied.");
        } catch (FileSystemException e) {
            throw new Failure("Cannot write " + file + ": " + e.getReason() + ".");
        } catch (IOException e) {
            throw new Failure("Cannot write " + file + ": " + e.getMessage());
        }
    }
}
