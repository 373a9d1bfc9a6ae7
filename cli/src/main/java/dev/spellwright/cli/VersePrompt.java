package dev.spellwright.cli;

import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.bluvardy.BluvardyCast;
import dev.spellwright.bluvardy.BluvardyEvent;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.verse.Verse;
import dev.spellwright.core.Event;
import dev.spellwright.core.Move;
import dev.spellwright.core.Preview;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Scene;
import dev.spellwright.core.text.Text;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;

/** Asks for a Bluvardy verse until there is one that will do. Nothing is spent meanwhile. */
final class VersePrompt<S extends Scene> {
    private static final int RHYMES = 8;

    /** No verse starts with just one of these, so they lead back to the moves. */
    private static final Seq<String> LEAVING = Vector.of("", "back", "undo", "quit");

    private final Terminal terminal;
    private final Move<S> move;
    private final BluvardyCast cast;
    private final int needed;

    VersePrompt(Terminal terminal, Move<S> move) {
        this.terminal = terminal;
        this.move = move;
        this.cast = (BluvardyCast) move.action();
        this.needed = ((BluvardyScene) move.game().scene())
                .casters()
                .get(cast.caster())
                .spells()
                .get(cast.spell())
                .linesNeeded();
    }

    /** The move with its verse, or none if the player goes back. */
    Option<Move<S>> ask() {
        terminal.say(
                cast.spell() + " needs " + needed
                        + " lines that rhyme in pairs. Type a line at a time, or put / between them.",
                "A ? after a line offers rhymes for it, and an empty line goes back.");
        for (Option<String> verse = read(); verse.isDefined(); verse = read()) {
            Move<S> said = move.saying(verse.get());
            Option<String> fault = faultOf(said);
            if (fault.isEmpty()) {
                return Option.some(said);
            }
            terminal.say(fault.get(), "That cost nothing. Type the verse again.");
        }
        return Option.none();
    }

    /** A stale verse is allowed, and fails. A player may know that beforehand (B12). */
    private Option<String> faultOf(Move<S> said) {
        return move.game()
                .refusalOf(said.action())
                .map(Refusal::message)
                .orElse(() -> said.preview()
                        .toList()
                        .flatMap(Preview::certainEvents)
                        .find(event -> event instanceof BluvardyEvent.StaleCouplet)
                        .map(Event::describe));
    }

    private Option<String> read() {
        String verse = "";
        int lines = 0;
        while (lines < needed) {
            Option<String> typed = terminal.ask("line " + (lines + 1));
            if (typed.isEmpty() || (lines == 0 && LEAVING.contains(Text.fold(typed.get())))) {
                return Option.none();
            } else if (typed.get().isEmpty() && lines % 2 == 1) {
                return Option.none();
            } else if (typed.get().equals("?")) {
                offerRhymes(verse);
                continue;
            }
            verse = (verse + "\n" + typed.get()).strip();
            lines = verse.length() > Verse.MAX_LENGTH ? needed : Verse.of(verse).lineCount();
        }
        return Option.some(verse);
    }

    private void offerRhymes(String verse) {
        Seq<String> words = ((Bluvardy) move.game().system()).judge().rhymesFor(verse, RHYMES);
        terminal.say(words.isEmpty() ? "No rhyme comes to mind." : words.mkString("Try: ", ", ", "."));
    }
}
