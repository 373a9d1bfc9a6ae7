package dev.spellwright.fudge.internal;

import dev.spellwright.core.Outcome;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.rules.Repeated;
import dev.spellwright.core.rules.Roller;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeReason;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Pace;
import dev.spellwright.fudge.Task;
import io.vavr.control.Either;
import java.util.Locale;

/**
 * The rolls of a task (F5), for crafting and memorizing alike. Its whole state is the points, capped at those needed,
 * which keeps exact odds small.
 *
 * @param edge what a roll gains before the dice: the skill and its modifiers, less the complexity
 */
public record TaskRolls(String who, String why, int edge, int start, int needed) {
    /** Either task needs the realm skill, and under Spell Lists a slot. */
    public static Either<Refusal, TaskRolls> check(
            Fudge rules, Task task, FudgeCaster caster, FudgeSpell spell, int modifier, int start) {
        if (caster.skill().isEmpty()) {
            String realm = caster.realm().name().toLowerCase(Locale.ROOT);
            return Either.left(FudgeReason.NO_REALM_SKILL.refuse(caster.name(), realm));
        }
        int slots = Slots.of(rules, caster);
        if (caster.spells().indexOf(spell.name()) >= slots) {
            return Either.left(FudgeReason.NOT_IN_A_SLOT.refuse(spell.name(), caster.name(), slots));
        }
        int skill = caster.skill().get().value() + Affinity.bonus(rules, caster, spell) + modifier;
        return Either.right(new TaskRolls(
                caster.name(), task.summary(), skill - spell.complexity().value(), start, spell.power()));
    }

    public Repeated<Integer> run(Roller roller, Pace pace, int turns) {
        return roller.repeatTimed(start, pace == Pace.ONE_TURN ? 1 : turns, this::isDone, this::turn);
    }

    public Outcome outcome(Repeated<Integer> end, Pace pace) {
        if (isDone(end.state())) {
            return Outcome.SUCCESS;
        }
        return pace == Pace.ONE_TURN ? Outcome.UNDER_WAY : Outcome.FAILURE;
    }

    boolean isDone(int points) {
        return points >= needed;
    }

    private int turn(int before, Roller roller) {
        int dice = roller.roll(who, why, TraitCheck.FOUR_DICE);
        int gain = dice == TraitCheck.NATURAL_WORST ? Math.min(edge + dice, 0) : edge + dice;
        int points = Math.max(before + gain, 0);
        if (dice == TraitCheck.NATURAL_BEST && !isDone(points)) {
            points += Math.max(edge + roller.roll(who, "extra roll", TraitCheck.FOUR_DICE), 0);
        }
        return Math.min(points, needed);
    }
}
