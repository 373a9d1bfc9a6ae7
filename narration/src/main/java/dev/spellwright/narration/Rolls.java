package dev.spellwright.narration;

import dev.spellwright.core.Action;
import dev.spellwright.core.Check;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Roll;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.Trait;
import dev.spellwright.fudge.duel.PowerProjection;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;

/**
 * A line for each roll of a step, with what was added to it and what it needed.
 *
 * @param terms the checks that the action may make, which alone give the terms of a task's rolls
 */
record Rolls(Scene before, Action<?, ?> action, Seq<Check.Terms> terms) {
    /** What a task's roll is called when it follows a natural +4. */
    private static final String EXTRA_ROLL = "extra roll";

    Seq<String> lines(Seq<Roll> rolls, Seq<Check> checks) {
        var lines = new ArrayList<String>();
        List<Check> untold = checks.toList();
        String task = "";
        for (Roll roll : rolls) {
            if (untold.headOption().exists(check -> isOf(check, roll))) {
                lines.add(Label.CHECK.line(check(untold.head(), roll)));
                untold = untold.tail();
            } else {
                task = roll.why().equals(EXTRA_ROLL) ? task : roll.why();
                lines.add(Label.ROLL.line(
                        taskRoll(roll, task).orElse(() -> contestRoll(roll)).getOrElse(roll::describe)));
            }
        }
        return Vector.ofAll(lines).appendAll(untold.map(check -> Label.CHECK.line(check.describe())));
    }

    private static boolean isOf(Check check, Roll roll) {
        return check.who().equals(roll.who()) && check.why().equals(roll.why()) && check.roll() == roll.total();
    }

    private static String check(Check check, Roll roll) {
        String verdict = check.passed() ? ": passed" : ": failed";
        return switch (check.goal()) {
            case MATCH -> sum(roll, check.modifiers()) + ", needing " + level(roll, check.target()) + verdict;
            case BEAT -> sum(roll, check.modifiers()) + ", needing more than " + level(roll, check.target()) + verdict;
            case ROLL_UNDER ->
                faces(roll) + ", needing " + check.target() + " or less"
                        + check.modifiers().map(Check.Modifier::describe).mkString(" (", ", ", ")") + verdict;
        };
    }

    private Option<String> taskRoll(Roll roll, String task) {
        return terms.find(each -> each.who().equals(roll.who()) && each.why().equals(task))
                .flatMap(found -> found.target()
                        .map(target -> sum(roll, found.modifiers()) + ", against " + level(roll, target) + ": "
                                + signed(total(roll, found.modifiers()) - target)));
    }

    private Option<String> contestRoll(Roll roll) {
        return before.casters()
                .find(roll.who())
                .filter(caster -> action instanceof PowerProjection)
                .flatMap(caster -> caster instanceof FudgeCaster contestant ? contestant.magic() : Option.none())
                .map(magic -> sum(roll, List.of(new Check.Modifier("Magic", magic.value()))));
    }

    /** In Fudge the first term is the trait that is rolled. */
    private static String sum(Roll roll, Seq<Check.Modifier> modifiers) {
        Seq<String> told = modifiers.zipWithIndex((term, index) -> ", "
                + (index == 0
                        ? rung(roll, term.amount()).map(rung -> rung + " ").getOrElse("")
                        : "") + term.describe());
        return faces(roll) + " " + signed(roll.total()) + told.mkString() + " = " + level(roll, total(roll, modifiers));
    }

    private static int total(Roll roll, Seq<Check.Modifier> modifiers) {
        return modifiers.foldLeft(roll.total(), (sum, term) -> sum + term.amount());
    }

    private static String faces(Roll roll) {
        return roll.who() + "'s " + roll.why() + ": " + roll.faces().size() + roll.die()
                + roll.faces().mkString(" [", ", ", "]");
    }

    private static String level(Roll roll, int value) {
        return rung(roll, value).map(rung -> rung + " (" + value + ")").getOrElse(Integer.toString(value));
    }

    private static Option<Trait> rung(Roll roll, int value) {
        return Option.when(roll.die().equals(Die.FUDGE) && Math.abs(value) <= Trait.LIMIT, () -> Trait.of(value));
    }

    private static String signed(int number) {
        return (number < 0 ? "" : "+") + number;
    }
}
