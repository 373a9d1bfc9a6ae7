package dev.spellwright.json;

import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.bluvardy.BluvardyCast;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.Game;
import dev.spellwright.core.Journal;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.notation.Face;
import dev.spellwright.core.notation.TermRoll;
import dev.spellwright.core.odds.WorkLimit;
import dev.spellwright.planeswalker.mana.Mana;
import dev.spellwright.planeswalker.mana.ManaCost;
import dev.spellwright.planeswalker.mana.Payer;
import io.vavr.control.Either;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Jazzer's targets. Any text must give a refusal with a message, or a value that can be used and written back. */
public final class Fuzz {
    private static final String PARSER = System.getProperty("fuzz", "");
    private static final JsonFormats FORMATS = JsonFormats.standard();
    private static final JsonFormat<BluvardyScene> BLUVARDY = JsonFormat.bluvardy();
    private static final Game<BluvardyScene> TABLE = accepted(
            Document.load(Path.of("src/test/resources/saves/1/bluvardy.json")).flatMap(BLUVARDY::readGame));

    private Fuzz() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, StandardCharsets.UTF_8);
        switch (PARSER) {
            case "dice" -> check(DiceExpression.parse(text), Fuzz::dice);
            case "cost" -> {
                check(ManaCost.parse(text), Fuzz::cost);
                check(
                        Mana.parse(text),
                        mana -> assertThat(accepted(Mana.parse(mana.toString())))
                                .isEqualTo(mana));
            }
            case "verse" -> check(TABLE.play(BluvardyCast.of("Anselm", "Mend", text)), step -> saved(step.game()));
            case "save" -> {
                check(FORMATS.readGame(Document.json(text)), Fuzz::playable);
                check(FORMATS.readJournal(Document.json(text)), Fuzz::journal);
            }
            case "scenario" -> check(FORMATS.readScenario(Document.yaml(text)), Fuzz::scenario);
            default -> throw new IllegalArgumentException("-Dfuzz must be dice, cost, verse, save or scenario");
        }
    }

    private static <T> void check(Either<Refusal, T> answer, Consumer<T> use) {
        answer.peekLeft(refusal -> assertThat(refusal.message()).isNotBlank()).forEach(use);
    }

    private static void dice(DiceExpression formula) {
        assertThat(accepted(DiceExpression.parse(formula.toString()))).isEqualTo(formula);
        if (formula.names().isEmpty()) {
            rollable(formula);
            return;
        }
        assertThat(formula.roll(Dice.seeded(1)).getLeft().details().values())
                .containsExactly(formula.names().head());
        for (int value : new int[] {0, 1, 3, -2, 10_000, Integer.MAX_VALUE, Integer.MIN_VALUE}) {
            Either<Refusal, DiceExpression> bound = Either.right(formula);
            for (String name : formula.names()) {
                // Names of different lengths get different values.
                bound = bound.flatMap(some -> some.bind(name, value + name.length() - 1));
            }
            check(bound, Fuzz::rollable);
        }
    }

    private static void rollable(DiceExpression dice) {
        var roll = accepted(dice.roll(Dice.seeded(1)));
        assertThat(roll.total()).isBetween(dice.min(), dice.max());
        assertThat(roll.summary()).hasSizeLessThan(200).endsWith(" = " + roll.total());
        assertThat(roll.terms().flatMap(TermRoll::faces).map(Face::shown)).isEqualTo(roll.faces());
        // Values can make the text longer or deeper than was typed.
        DiceExpression.parse(dice.toString())
                .peek(again -> assertThat(again).isEqualTo(dice))
                .peekLeft(refusal -> assertThat(refusal.code()).isIn("too-long", "too-deep"));
        check(
                dice.odds(new WorkLimit(500_000)),
                odds -> assertThat(odds.values()).contains(dice.min(), roll.total(), dice.max()));
    }

    private static void cost(ManaCost cost) {
        Payer payer = Payer.of(new Mana(3, 1, 4, 0, 5, 2));
        assertThat(accepted(ManaCost.parse(cost.toString()))).isEqualTo(cost);
        check(payer.pay(cost), payment -> accepted(payer.check(cost, 0, payment)));
    }

    private static void journal(Journal<?> journal) {
        check(journal.replay(), Fuzz::saved);
    }

    private static void playable(Game<?> game) {
        saved(game);
        game.scene().casters().forEach(caster -> {
            game.moves(caster.name()).forEach(move -> check(move.play(), step -> saved(step.game())));
            caster.spells()
                    .forEach(spell -> check(
                            game.cast(Cast.of(caster.name(), spell.name()).saying("by night / a light")),
                            step -> saved(step.game())));
        });
    }

    private static <S extends Scene> void scenario(Scenario<S> scenario) {
        Game<S> game = scenario.start(scenario.dice().getOrElse(Dice.seeded(1)));
        for (Action<S, ?> action : scenario.actions()) {
            var step = game.play(action);
            check(step, played -> assertThat(played.result().summary()).isNotBlank());
            game = step.isRight() ? step.get().game() : game;
        }
        saved(game);
    }

    private static void saved(Game<?> game) {
        assertThat(accepted(FORMATS.readGame(FORMATS.write(game)))).isEqualTo(game);
    }
}
