package dev.spellwright.playground;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.RefusedException;
import dev.spellwright.core.Side;
import dev.spellwright.core.search.Strength;
import dev.spellwright.json.Document;
import io.vavr.Lazy;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.Locale;
import java.util.function.Consumer;

/** Everything that the page can ask. A request holds all that it is about, so a worker can be replaced at any time. */
final class Requests {
    private final Consumer<String> page;
    private final Lazy<Duels> duels = Lazy.of(Duels::new);

    /** Each request sends the page one answer, which reports of progress may precede. */
    Requests(Consumer<String> page) {
        this.page = page;
    }

    void handle(String... request) {
        page.accept(answer(request[0], List.of(request).tail())
                .getOrElseGet(Answer::refusing)
                .toJson());
    }

    private Either<Refusal, Answer> answer(String verb, Seq<String> given) {
        try {
            return dispatch(verb, given);
        } catch (RefusedException e) {
            return Either.left(e.refusal());
        } catch (InvalidValueException e) {
            return Either.right(Answer.of("faults", List.of(Answer.of("message", String.valueOf(e.getMessage())))));
        }
    }

    private Either<Refusal, Answer> dispatch(String verb, Seq<String> given) {
        return switch (verb) {
            // formula, and then each name with its value
            case "odds" -> Formulas.odds(given.head(), given.tail());
            // seed, and then as for odds
            case "roll" -> Formulas.roll(Long.parseLong(given.head()), given.get(1), given.drop(2));
            // name, text, spreadsheet, the player's side, seed
            case "open" ->
                duels.get().open(document(given), given.get(2), side(given.get(3)), Long.parseLong(given.get(4)));
            // name, text, spreadsheet
            case "check" -> Reports.check(document(given), given.get(2));
            // spreadsheet
            case "spar" -> Either.right(Sparring.forSheet(given.head()));
            // name, text, spreadsheet, effort, sweep
            case "balance" ->
                Reports.balance(
                        document(given),
                        given.get(2),
                        Double.parseDouble(given.get(3)),
                        given.get(4),
                        share -> page.accept(Answer.of("progress", share).toJson()));
            // save, the player's side, and then as below
            default -> duels.get().at(given.head(), side(given.get(1))).flatMap(bout -> in(bout, verb, given.drop(2)));
        };
    }

    private static Either<Refusal, Answer> in(Bout<?> bout, String verb, Seq<String> given) {
        return switch (verb) {
            case "view" -> Either.right(bout.view());
            case "hint" -> Either.right(bout.hint());
            case "reply" -> bout.reply(Strength.valueOf(given.head().toUpperCase(Locale.ROOT)));
            // the move's number, and then the words
            case "play" -> bout.play(Integer.parseInt(given.head()), given.get(1));
            case "judge" -> Either.right(Verses.judge(bout.move(Integer.parseInt(given.head())), given.get(1)));
            case "muse" -> Verses.muse(bout.move(Integer.parseInt(given.head())));
            default -> throw new IllegalArgumentException("No such request: " + verb);
        };
    }

    private static Document document(Seq<String> given) {
        String text = given.get(1);
        return new Document(
                given.head(), text.trim().startsWith("{") ? Document.Syntax.JSON : Document.Syntax.YAML, text);
    }

    private static Side side(String word) {
        return word.equals("second") ? Side.SECOND : Side.FIRST;
    }

    /** A constant as the page spells it. */
    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
