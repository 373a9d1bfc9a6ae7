package dev.spellwright.cli;

import dev.spellwright.core.notation.DiceExpression;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** The option that gives values to the names in dice expressions. */
final class NamedValues {
    private static final Pattern SETTING = Pattern.compile("\\s*@?([^=\\s]+)\\s*=\\s*([+-]?[0-9]{1,9})\\s*");

    @Option(names = "--set", paramLabel = "NAME=N", description = "Gives @NAME a value. Repeat it for each name.")
    List<String> settings = new ArrayList<>();

    /** The expressions with their names bound. A name with no value, or a value for no name, ends the command. */
    Seq<DiceExpression> bind(Seq<DiceExpression> expressions, PrintingCommand command) {
        Map<String, Integer> values = new LinkedHashMap<>();
        for (String setting : settings) {
            Matcher parts = SETTING.matcher(setting);
            command.require(
                    parts.matches(), "--set takes a name and a whole number, as in mod=3, not " + setting + ".");
            command.require(
                    values.put(parts.group(1), Integer.valueOf(parts.group(2))) == null,
                    "--set gives " + parts.group(1) + " twice. Keep one.");
        }
        Seq<DiceExpression> bound = expressions.map(dice -> PrintingCommand.orExit(dice.bind(values)));
        bound.flatMap(DiceExpression::names).headOption().forEach(name -> {
            throw new Failure("@" + name + " has no value. Give it one with --set " + name + "=N.");
        });
        // Harmless where one list of values serves many formulas, but "1d20 --set mod=3" adds nothing.
        for (String name : values.keySet()) {
            if (!expressions.exists(dice -> dice.names().contains(name))) {
                command.note("--set " + name + " changes nothing: the dice have no @" + name + ".");
            }
        }
        return bound;
    }
}
