package dev.spellwright.core;

import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * One roll against a number, with what went into it.
 *
 * @param who the name of the roller
 * @param why what the roll is for, such as "release"
 * @param roll the dice alone
 * @param modifiers added to the roll or, in a check to {@link Goal#ROLL_UNDER roll under}, summed into the target
 * @param goal how the total must compare with the target
 * @param target the number that the total is compared with
 * @param passed whether it succeeded, which a natural roll may decide against the numbers
 */
public record Check(String who, String why, int roll, Seq<Modifier> modifiers, Goal goal, int target, boolean passed)
        implements Described {
    /** How a total must compare with its target. */
    public enum Goal {
        /** The target or more. */
        MATCH,
        /** More than the target. */
        BEAT,
        /** The target or less, on the dice alone. */
        ROLL_UNDER;

        private String needing(String target) {
            return switch (this) {
                case MATCH -> target + " or more";
                case BEAT -> "more than " + target;
                case ROLL_UNDER -> target + " or less";
            };
        }
    }

    /**
     * One term of a check.
     *
     * @param why the trait or rule behind it, such as "affinity"
     * @param amount what it adds
     */
    public record Modifier(String why, int amount) implements Described {
        @Override
        public String describe() {
            return why + (amount < 0 ? " " : " +") + amount;
        }
    }

    /**
     * A check before its dice are rolled.
     *
     * @param who the name of the roller
     * @param why what the roll is for
     * @param modifiers its terms, as in a check
     * @param goal how the total must compare with the target
     * @param target the number that the total is compared with; none if an earlier roll sets it
     */
    public record Terms(String who, String why, Seq<Modifier> modifiers, Goal goal, Option<Integer> target)
            implements Described {
        @Override
        public String describe() {
            String terms =
                    modifiers.isEmpty() ? "" : modifiers.map(Modifier::describe).mkString(" (", ", ", ")");
            return who + "'s " + why + terms + " needs "
                    + goal.needing(target.map(String::valueOf).getOrElse("the roll before")) + ".";
        }
    }

    /** This check without its dice. */
    public Terms terms() {
        return new Terms(who, why, modifiers, goal, Option.some(target));
    }

    /** The number that is compared with the target. */
    public int total() {
        int total = roll;
        if (goal != Goal.ROLL_UNDER) {
            for (Modifier modifier : modifiers) {
                total = Math.addExact(total, modifier.amount);
            }
        }
        return total;
    }

    @Override
    public String describe() {
        return who + "'s " + why + ": " + total() + ", needing " + goal.needing(String.valueOf(target)) + ".";
    }
}
