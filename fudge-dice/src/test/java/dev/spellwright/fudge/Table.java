package dev.spellwright.fudge;

import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Reason;
import dev.spellwright.core.Result;
import dev.spellwright.core.Step;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Fraction;
import io.vavr.collection.List;
import java.util.function.UnaryOperator;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** A game under test, on dice that are scripted by the total of each 4dF. */
final class Table {
    static final FudgeSpell BOLT = FudgeSpell.of("Bolt", 3, Trait.FAIR);
    static final FudgeSpell WARD = FudgeSpell.of("Ward", 2, Trait.GOOD).withLasting(true);

    private Game<FudgeScene> game;

    private Table(Fudge rules, FudgeScene scene) {
        game = Game.of(rules, scene, Dice.scripted());
    }

    static Table of(FudgeCaster... casters) {
        return of(Fudge.standard(), casters);
    }

    static Table of(Fudge rules, FudgeCaster... casters) {
        return new Table(rules, FudgeScene.of(casters));
    }

    /** Good at everything, with 10 power, knowing Bolt and Ward. */
    static FudgeCaster.Builder wizard(String name) {
        return FudgeCaster.builder()
                .name(name)
                .reasoning(Trait.GOOD)
                .willpower(Trait.GOOD)
                .magic(Trait.GOOD)
                .skill(Trait.GOOD)
                .power(10)
                .knows(BOLT, WARD);
    }

    /** A wizard with Bolt and Ward in memory. */
    static FudgeCaster mira() {
        return wizard("Mira")
                .memorized("Bolt", "pebble")
                .memorized("Ward", "ring")
                .build();
    }

    /** A wizard with nothing in memory. */
    static FudgeCaster orin() {
        return wizard("Orin").build();
    }

    static List<Integer> faces(int dice, int total) {
        return List.tabulate(dice, i -> i < Math.abs(total) ? Integer.signum(total) : 0);
    }

    static void assertInvalid(String message, ThrowingCallable call) {
        assertThatThrownBy(call).isInstanceOf(InvalidValueException.class).hasMessageStartingWith(message);
    }

    /** Plays an action, which must roll exactly so many 4dF. */
    @CanIgnoreReturnValue
    <R extends Result> R play(Action<FudgeScene, R> action, int... totals) {
        return playFaces(action, List.ofAll(totals).flatMap(total -> faces(4, total)));
    }

    @CanIgnoreReturnValue
    <R extends Result> R playFaces(Action<FudgeScene, R> action, List<Integer> faces) {
        Step<FudgeScene, R> step = accepted(game.withDice(Dice.scripted(faces)).play(action));
        assertThat(step.game().dice()).as("every face is used").isEqualTo(Dice.scripted());
        game = step.game();
        return step.result();
    }

    /** Plays an action and gives its summary. */
    String tell(Action<FudgeScene, ?> action, int... totals) {
        return play(action, totals).summary();
    }

    /** Gives the message of the refusal that an action must meet. */
    @CanIgnoreReturnValue
    String refuses(Action<FudgeScene, ?> action, Reason reason) {
        return refused(game.play(action), reason).message();
    }

    Fraction chance(Action<FudgeScene, ?> action) {
        return accepted(game.preview(action)).chance();
    }

    void edit(String name, UnaryOperator<FudgeCaster> change) {
        play(Edit.of(change.apply(caster(name))));
    }

    Game<FudgeScene> game() {
        return game;
    }

    FudgeScene scene() {
        return game.scene();
    }

    FudgeCaster caster(String name) {
        return scene().casters().get(name);
    }
}
