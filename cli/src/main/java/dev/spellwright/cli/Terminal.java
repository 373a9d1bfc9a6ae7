package dev.spellwright.cli;

import dev.spellwright.core.text.Text;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

/** A conversation with whoever is at the keyboard. */
final class Terminal {
    private final PrintingCommand command;
    private final BufferedReader in;
    private boolean ended;

    Terminal(PrintingCommand command, InputStream in) {
        this.command = command;
        this.in = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
    }

    void say(String... lines) {
        say(Vector.of(lines));
    }

    void say(Seq<String> lines) {
        new Narrator(command::print).say(lines);
        command.out().flush();
    }

    /** The next line. None from the end of the input on, or once nobody reads the output. */
    Option<String> ask(String prompt) {
        if (ended) {
            return Option.none();
        }
        command.out().print(Text.oneLine(prompt) + "> ");
        try {
            Option<String> line = command.out().checkError() ? Option.none() : Option.of(in.readLine());
            ended = line.isEmpty();
            line.onEmpty(() -> command.print(""));
            return line.map(String::strip);
        } catch (IOException e) {
            throw new Failure("Cannot read standard input: " + e.getMessage());
        }
    }
}
