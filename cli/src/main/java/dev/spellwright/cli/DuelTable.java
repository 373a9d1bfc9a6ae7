package dev.spellwright.cli;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Move;
import dev.spellwright.core.RefusedException;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Side;
import dev.spellwright.core.Step;
import dev.spellwright.core.search.Opponent;
import dev.spellwright.core.search.Strength;
import dev.spellwright.core.text.Text;
import dev.spellwright.duel.Duel;
import dev.spellwright.duel.Duelist;
import dev.spellwright.narration.DuelStanding;
import dev.spellwright.narration.Narration;
import dev.spellwright.planeswalker.StartCombat;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A duel in the terminal, from a position to its end or until the player leaves. */
final class DuelTable<S extends Scene> {
    private static final int HINTS = 3;
    private static final Pattern WITH_X = Pattern.compile("(.+?) (?:with )?(?:x ?=? ?)?([0-9]+)");
    private static final Pattern SAVE = Pattern.compile("(?i)save(?:\\h+[\"']?(.*?)[\"']?)?");
    private static final String[] HELP = {
        "A move's number, or words from it, plays it. Put X after it, as in \"2 x=3\".",
        "  hint       the best moves, with how they leave your chances",
        "  undo       takes back your last move",
        "  look       shows the duel and the moves again",
        "  save FILE  saves the duel as it stands; then save alone will do",
        "  quit       leaves"
    };

    private final Terminal terminal;
    private final Opponent<Game<S>, Action<? super S, ?>> computer;
    private final Opponent<Game<S>, Action<? super S, ?>> adviser;
    private final Seq<Side> people;
    private final DuelSaves saves;

    private Game<S> game;
    /** Where a person has moved, the latest first. */
    private List<Game<S>> earlier = List.empty();

    private boolean leaving;
    private boolean warned;

    DuelTable(
            Terminal terminal,
            Opponent<Game<S>, Action<? super S, ?>> computer,
            Seq<Side> people,
            DuelSaves saves,
            Game<S> game) {
        this.terminal = terminal;
        this.computer = computer;
        this.adviser = computer.withStrength(Strength.ADEPT);
        this.people = people;
        this.saves = saves;
        this.game = game;
    }

    void play() {
        if (!people.isEmpty()) {
            terminal.say("Type a move's number, or hint, undo, look, save FILE, help or quit.");
        }
        while (!leaving) {
            playUntilAsked();
            saves.keep(game).forEach(problem -> terminal.say(problem, "Type save FILE to keep the duel elsewhere."));
            Menu<S> menu = new Menu<>(game);
            look(menu);
            leaving = Duel.mover(game).isEmpty() && earlier.isEmpty();
            for (Game<S> shown = game; !leaving && game.equals(shown); ) {
                terminal.ask(Duel.mover(game).map(Duelist::name).getOrElse("undo, save or quit"))
                        .onEmpty(() -> leaving = true)
                        .forEach(typed -> obey(typed, menu));
            }
        }
        if (saves.hasFailed()) {
            throw new Failure("The duel was not saved as it stands.");
        }
        if (Duel.mover(game).isDefined()) {
            terminal.say(saves.lastUsed()
                    .filter(file -> saves.holds(game))
                    .map(file -> "The duel is in " + file + ". Give that file to duel to carry on.")
                    .getOrElse("Left without saving."));
        }
    }

    private void playUntilAsked() {
        int shown = 0;
        for (Option<Duelist> mover = Duel.mover(game); mover.isDefined(); mover = Duel.mover(game)) {
            if (people.isEmpty() && shown != game.round()) {
                terminal.say(DuelStanding.of(game));
                shown = game.round();
            }
            if (!people.contains(mover.get().side())) {
                make(computersMove());
            } else if (Duel.moves(game).head().action() instanceof StartCombat) {
                make(Duel.moves(game).head().action());
            } else {
                return;
            }
        }
    }

    private Action<S, ?> computersMove() {
        try {
            return Action.narrow(computer.choose(game).get());
        } catch (RefusedException e) {
            saves.keep(game).forEach(terminal::say);
            throw new Failure("The computer cannot choose a move. " + e.getMessage());
        }
    }

    private void make(Action<S, ?> action) {
        Step<S, ?> step = PrintingCommand.orExit(game.play(action));
        terminal.say(Narration.step(game, action, step));
        game = step.game();
    }

    private void look(Menu<S> menu) {
        terminal.say(DuelStanding.of(game).appendAll(menu.lines()));
    }

    private void obey(String typed, Menu<S> menu) {
        Matcher save = SAVE.matcher(typed);
        if (menu.names(typed)) {
            choose(typed, menu);
        } else if (save.matches()) {
            save(Option.of(save.group(1)));
        } else {
            switch (Text.fold(typed)) {
                case "" -> {}
                case "help", "?" -> terminal.say(HELP);
                case "look", "moves" -> look(menu);
                case "hint" -> hint(menu);
                case "undo" -> undo();
                case "quit", "exit", "q" -> quit();
                default -> choose(typed, menu);
            }
        }
    }

    private void choose(String typed, Menu<S> menu) {
        if (Duel.mover(game).isEmpty()) {
            terminal.say("The duel is over.");
            return;
        }
        Matcher withX = WITH_X.matcher(Text.fold(typed));
        boolean givesX = withX.matches() && menu.find(withX.group(1)).exists(entry -> entry.size() > 1);
        menu.find(givesX ? withX.group(1) : typed)
                .peekLeft(terminal::say)
                .toOption()
                .flatMap(entry -> pickX(entry, Option.when(givesX, () -> withX.group(2))))
                .flatMap(move -> move.needsWords() ? new VersePrompt<>(terminal, move).ask() : Option.some(move))
                .forEach(move -> {
                    earlier = earlier.prepend(game);
                    warned = false;
                    make(move.action());
                });
    }

    private Option<Move<S>> pickX(Seq<Move<S>> entry, Option<String> given) {
        if (entry.size() == 1) {
            return entry.headOption();
        }
        String prompt = "X, " + Menu.range(entry);
        Option<String> typed = given.orElse(() -> terminal.ask(prompt));
        for (; typed.exists(text -> !text.isEmpty()); typed = terminal.ask(prompt)) {
            String x = Text.fold(typed.get()).replaceFirst("^x ?=? ?", "");
            Option<Move<S>> found = entry.find(move -> x.equals(Integer.toString(Menu.xOf(move))));
            if (found.isDefined()) {
                return found;
            }
            terminal.say("X must be " + Menu.range(entry) + ". An empty line goes back.");
        }
        return Option.none();
    }

    private void hint(Menu<S> menu) {
        try {
            Seq<String> best = adviser.rank(game)
                    .take(HINTS)
                    .map(ranked -> menu.numbered(ranked.move()) + ": about " + Math.round(100 * ranked.score()) + "%");
            terminal.say(
                    best.isEmpty()
                            ? List.of("The duel is over.")
                            : best.prepend("The best moves, with a guess at your chance of winning after each:"));
        } catch (RefusedException e) {
            terminal.say("There is no hint. " + e.getMessage());
        }
    }

    private void undo() {
        if (earlier.isEmpty()) {
            terminal.say("There is no move to take back.");
            return;
        }
        game = earlier.head();
        earlier = earlier.tail();
        terminal.say("Taken back.");
    }

    private void save(Option<String> name) {
        try {
            Option<Path> file = name.map(Path::of).orElse(saves::lastUsed);
            terminal.say(file.map(path -> saves.save(path, game).getOrElse("Saved to " + path + "."))
                    .getOrElse("Say where, as in: save duel.json"));
        } catch (InvalidPathException e) {
            terminal.say("That is no name for a file: " + e.getReason() + ".");
        }
    }

    private void quit() {
        leaving = warned
                || earlier.isEmpty()
                || saves.holds(game)
                || Duel.mover(game).isEmpty();
        warned = true;
        if (!leaving) {
            terminal.say("The duel is not saved as it stands. Type save FILE to keep it, or quit again.");
        }
    }
}
