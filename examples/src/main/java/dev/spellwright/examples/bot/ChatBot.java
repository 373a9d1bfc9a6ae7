package dev.spellwright.examples.bot;

import dev.spellwright.core.Caster;
import dev.spellwright.core.Game;
import dev.spellwright.core.Move;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Spell;
import dev.spellwright.core.Step;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.text.Text;
import dev.spellwright.examples.bot.Tables.Turn;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.Locale;

/** A chat bot's command handler for any system. Any number of threads may call it. */
public final class ChatBot {
    private static final String HELP =
            "Try: cast SPELL > TARGET: WORDS, odds SPELL: WORDS, spells, moves, move NUMBER, roll DICE, status";

    private record Command(String word, String rest) {
        static Command of(String message) {
            String[] words = message.strip().split("\\s+", 2);
            return new Command(words[0].toLowerCase(Locale.ROOT), words.length > 1 ? words[1] : "");
        }
    }

    private final Tables tables;

    /** A bot for these tables. */
    public ChatBot(Tables tables) {
        this.tables = tables;
    }

    /** Answers a message from the player of a caster, in Markdown. */
    public String handle(String channel, String player, String message) {
        Command command = Command.of(message);
        return asMarkdown(tables.take(
                channel,
                game -> Casters.find(game.scene().casters(), player).flatMap(caster -> run(game, caster, command))));
    }

    /** Answers the GM, who alone makes the moves that affect everyone. The chat service must say who that is. */
    public String handleGm(String channel, String message) {
        Command command = Command.of(message);
        return asMarkdown(tables.take(channel, game -> switch (command.word) {
            case "moves" -> say(game, numbered(Moves.ofGm(game)));
            case "move" -> move(game, Moves.ofGm(game), command.rest);
            default -> say(game, "Try: moves, move NUMBER");
        }));
    }

    private static Either<Refusal, Turn> run(Game<?> game, Caster caster, Command command) {
        String name = caster.name();
        String rest = command.rest;
        return switch (command.word) {
            case "cast" -> game.cast(TypedCast.read(game.scene(), caster, rest)).map(ChatBot::told);
            case "odds" ->
                game.preview(TypedCast.read(game.scene(), caster, rest)).map(odds -> new Turn(odds.summary(), game));
            case "spells" -> say(game, listed(game.castable(name).map(Spell::name)));
            case "moves" -> say(game, numbered(Moves.ofPlayer(game, name)));
            case "move" -> move(game, Moves.ofPlayer(game, name), rest);
            case "roll" ->
                DiceExpression.parse(rest)
                        .flatMap(dice -> dice.roll(game.dice()))
                        .map(roll -> new Turn(roll.summary(), game.withDice(roll.dice())));
            case "status" ->
                say(game, name + " has " + listed(caster.resources().map(left -> left._2 + " " + left._1)));
            default -> say(game, HELP);
        };
    }

    private static Either<Refusal, Turn> move(Game<?> game, Seq<Move<?>> moves, String number) {
        int index = number.matches("[0-9]{1,4}") ? Integer.parseInt(number) - 1 : -1;
        if (index < 0 || index >= moves.size()) {
            return say(game, "Choose a move by its number: " + numbered(moves));
        }
        return moves.get(index).play().map(ChatBot::told);
    }

    private static Turn told(Step<?, ?> step) {
        return new Turn(step.result().summary(), step.game());
    }

    private static Either<Refusal, Turn> say(Game<?> game, String reply) {
        return Either.right(new Turn(reply, game));
    }

    private static String numbered(Seq<Move<?>> moves) {
        return listed(moves.zipWithIndex((move, index) -> (index + 1) + ". " + move.summary()));
    }

    private static String listed(Seq<String> items) {
        return items.isEmpty() ? "none" : items.mkString(", ");
    }

    /** A spell named "**" or "@everyone" must stay text. A zero-width space breaks a mention. */
    private static String asMarkdown(String reply) {
        return Text.oneLine(reply)
                .replaceAll("[\\\\*_~`|<>\\[\\]#]|^[-/!]", "\\\\$0")
                .replace("@", "@\u200b");
    }
}
