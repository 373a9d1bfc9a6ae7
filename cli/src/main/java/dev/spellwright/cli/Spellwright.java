package dev.spellwright.cli;

import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.text.Text;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The command line. With no command it plays the demonstration. */
@Command(
        name = "spellwright",
        version = "Spellwright 0.2.0",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        description =
                "Rolls dice, gives exact odds, finds rhymes and plays scenarios and duels. With no command, narrates a scene in each system.",
        subcommands = {
            RollCommand.class,
            OddsCommand.class,
            PlayCommand.class,
            SimulateCommand.class,
            RhymeCommand.class,
            DuelCommand.class,
            BalanceCommand.class
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  spellwright --seed 7",
            "  spellwright roll 4d6kh3 --times 6",
            "  spellwright odds 2d20kh1 1d20+3 --chart odds.png",
            "  spellwright play examples/scenarios/fudge.yaml --save campaign.json",
            "  spellwright duel examples/duels/fudge.yaml",
            "  spellwright simulate examples/scenarios/fudge.yaml --runs 100000"
        })
public final class Spellwright extends SeededCommand {
    final InputStream in;

    private Spellwright(InputStream in) {
        this.in = in;
    }

    /** Runs one command, and exits with 0, with 1 if it was refused, or with 2 if the arguments are wrong. */
    public static void main(String[] args) {
        System.exit(run(System.in, new FileOutputStream(FileDescriptor.out), System.err, args));
    }

    static int run(InputStream stdin, OutputStream stdout, OutputStream stderr, String... args) {
        PrintWriter out = new PrintWriter(stdout, false, StandardCharsets.UTF_8);
        PrintWriter err = new PrintWriter(stderr, true, StandardCharsets.UTF_8);
        CommandLine line = new CommandLine(new Spellwright(stdin))
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((wrong, ignored) -> misused(wrong, err))
                .setExecutionExceptionHandler((thrown, command, parsed) -> {
                    if (!(thrown instanceof Failure)) {
                        throw thrown;
                    }
                    out.flush();
                    err.println(thrown.getMessage());
                    return ExitCode.SOFTWARE;
                });
        // So that -1d6 is dice, not an option.
        line.getSubcommands()
                .forEach((name, command) ->
                        command.setUnmatchedOptionsArePositionalParams(name.equals("roll") || name.equals("odds")));
        int code;
        try {
            code = line.execute(args);
        } catch (OutOfMemoryError e) {
            out.flush();
            err.println("This needs more memory than Java was given. Give it more, as with JAVA_TOOL_OPTIONS=-Xmx8g.");
            code = ExitCode.SOFTWARE;
        }
        if (hasSaved(line)) {
            out.flush();
            return ExitCode.OK;
        }
        if (out.checkError() && code == ExitCode.OK) {
            err.println("Cannot write to standard output.");
            return ExitCode.SOFTWARE;
        }
        return code;
    }

    private static boolean hasSaved(CommandLine line) {
        return line.getSubcommands().values().stream()
                .anyMatch(each -> each.getCommand() instanceof PrintingCommand command && command.saved);
    }

    private static int misused(ParameterException wrong, PrintWriter err) {
        err.println(Text.oneLine(String.valueOf(wrong.getMessage())));
        err.println("See " + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
        return ExitCode.USAGE;
    }

    @Override
    public void run() {
        Demonstration.play(new Narrator(this::print), Dice.seeded(seed()));
    }
}
