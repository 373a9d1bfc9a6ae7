package dev.spellwright.fudge;

import dev.spellwright.core.Event;
import dev.spellwright.core.SceneEvent;
import dev.spellwright.core.Time;
import dev.spellwright.core.text.Text;
import io.vavr.control.Option;
import java.util.Locale;

/** What can happen in a Fudge game, apart from casters coming and going, which are {@link SceneEvent}s. */
public sealed interface FudgeEvent extends Event {
    /**
     * A caster has one more spell.
     *
     * @param caster the caster's name
     * @param spell the spell's name
     */
    record Learned(String caster, String spell) implements FudgeEvent {
        @Override
        public String describe() {
            return caster + " learns " + spell + ".";
        }
    }

    /**
     * Where a task stands after its rolls. A spell is crafted once the points reach those needed.
     *
     * @param caster the caster's name
     * @param task which task
     * @param spell the spell's name
     * @param points the points so far
     * @param needed the points that finish it
     */
    record TaskProgressed(String caster, Task task, String spell, int points, int needed) implements FudgeEvent {
        @Override
        public String describe() {
            return caster + " has " + points + " of " + Text.count(needed, "point") + " for " + task.summary() + " "
                    + spell + ".";
        }
    }

    /**
     * A task or a crafted spell is gone: abandoned, lapsed or interrupted.
     *
     * @param caster the caster's name
     * @param task which task
     * @param spell the spell's name
     */
    record TaskLost(String caster, Task task, String spell) implements FudgeEvent {
        @Override
        public String describe() {
            return caster + "'s " + task.summary() + " of " + spell + " comes to nothing.";
        }
    }

    /**
     * A spell can now be cast from memory.
     *
     * @param caster the caster's name
     * @param spell the spell's name
     * @param device the kind of device
     */
    record Memorized(String caster, String spell, String device) implements FudgeEvent {
        @Override
        public String describe() {
            return caster + " memorizes " + spell + " with the " + device + ".";
        }
    }

    /**
     * A spell has left memory, at will or by a backfire.
     *
     * @param caster the caster's name
     * @param spell the spell's name
     */
    record Forgotten(String caster, String spell) implements FudgeEvent {
        @Override
        public String describe() {
            return caster + " forgets " + spell + ".";
        }
    }

    /**
     * A mnemonic device is missing.
     *
     * @param caster the caster's name
     * @param device the kind of device
     * @param spell the spell's name
     */
    record DeviceLost(String caster, String device, String spell) implements FudgeEvent {
        @Override
        public String describe() {
            return caster + " loses the " + device + " for " + spell + ".";
        }
    }

    /**
     * A mnemonic device is back.
     *
     * @param caster the caster's name
     * @param device the kind of device
     * @param spell the spell's name
     */
    record DeviceRecovered(String caster, String device, String spell) implements FudgeEvent {
        @Override
        public String describe() {
            return caster + " recovers the " + device + " for " + spell + ".";
        }
    }

    /**
     * A counterspell cancelled the spell.
     *
     * @param counterer the counterer's name
     * @param spell the spell's name
     */
    record Countered(String counterer, String spell) implements FudgeEvent {
        @Override
        public String describe() {
            return counterer + " cancels " + spell + ".";
        }
    }

    /**
     * A caster can use no magic until time passes.
     *
     * @param caster the caster's name
     */
    record Stunned(String caster) implements FudgeEvent {
        @Override
        public String describe() {
            return caster + " is stunned.";
        }
    }

    /**
     * A caster has come to.
     *
     * @param caster the caster's name
     */
    record StunEnded(String caster) implements FudgeEvent {
        @Override
        public String describe() {
            return caster + " is no longer stunned.";
        }
    }

    /**
     * A release backfired. The events after it give the harm done.
     *
     * @param caster the caster's name
     * @param backfire the row of the table
     */
    record Backfired(String caster, Backfire backfire) implements FudgeEvent {
        @Override
        public String describe() {
            return caster + " rolls " + backfire.row() + " on the backfire table: " + backfire.summary() + ".";
        }
    }

    /**
     * A backfire attacked its caster. The host applies the damage.
     *
     * @param caster the caster's name
     * @param damage what got past their defence, 0 or more
     * @param type the kind of damage
     */
    record Damaged(String caster, int damage, DamageType type) implements FudgeEvent {
        @Override
        public String describe() {
            return caster + " takes " + damage + " " + type.name().toLowerCase(Locale.ROOT) + " damage.";
        }
    }

    /**
     * A backfire sent the spell elsewhere. The host applies it to the victim.
     *
     * @param spell the spell's name
     * @param victim whom it hit; nobody, if it went at random and the caster is alone
     * @param fullBonuses whether it hits with all its bonuses, or with no modifiers
     */
    record SpellStrayed(String spell, Option<String> victim, boolean fullBonuses) implements FudgeEvent {
        @Override
        public String describe() {
            return spell + " hits "
                    + victim.map(name -> name + (fullBonuses ? " at full bonuses." : " without modifiers."))
                            .getOrElse("nobody.");
        }
    }

    /**
     * A backfire lowered Willpower.
     *
     * @param caster the caster's name
     * @param amount the steps lost
     * @param forGood whether rest cannot bring them back
     */
    record WillpowerLost(String caster, int amount, boolean forGood) implements FudgeEvent {
        @Override
        public String describe() {
            return caster + " loses " + amount + " Willpower " + (forGood ? "for good." : "until rested.");
        }
    }

    /**
     * Rest brought Willpower back.
     *
     * @param caster the caster's name
     * @param amount the steps regained
     */
    record WillpowerRegained(String caster, int amount) implements FudgeEvent {
        @Override
        public String describe() {
            return caster + " regains " + amount + " Willpower.";
        }
    }

    /**
     * A backfire took casting away.
     *
     * @param caster the caster's name
     * @param months for how long; none, if for good
     */
    record CastingLost(String caster, Option<Integer> months) implements FudgeEvent {
        @Override
        public String describe() {
            return caster + " loses casting for "
                    + months.map(number -> Text.count(number, "month")).getOrElse("good") + ".";
        }
    }

    /**
     * The months without casting are over.
     *
     * @param caster the caster's name
     */
    record CastingRegained(String caster) implements FudgeEvent {
        @Override
        public String describe() {
            return caster + " can cast again.";
        }
    }

    /**
     * A lasting effect entered the scene.
     *
     * @param effect the effect's name
     * @param target whom or what it lies on
     */
    record EffectBegan(String effect, Option<String> target) implements FudgeEvent {
        @Override
        public String describe() {
            return effect + " lasts" + target.map(name -> " on " + name).getOrElse("") + ".";
        }
    }

    /**
     * A lasting effect was dispelled or ended.
     *
     * @param effect the effect's name
     */
    record EffectEnded(String effect) implements FudgeEvent {
        @Override
        public String describe() {
            return effect + " ends.";
        }
    }

    /**
     * A caster felt magic, without learning what it is.
     *
     * @param caster the caster's name
     * @param metres how far away it is
     */
    record Detected(String caster, int metres) implements FudgeEvent {
        @Override
        public String describe() {
            return caster + " feels magic " + metres + " m away.";
        }
    }

    /**
     * The magic is too weak to be felt from there.
     *
     * @param caster the caster's name
     * @param metres how far away it is
     */
    record OutOfReach(String caster, int metres) implements FudgeEvent {
        @Override
        public String describe() {
            return caster + " can feel nothing from " + metres + " m.";
        }
    }

    /**
     * A caster learned what a spell or effect is.
     *
     * @param caster the caster's name
     * @param spell the spell's name
     */
    record Identified(String caster, String spell) implements FudgeEvent {
        @Override
        public String describe() {
            return caster + " recognizes " + spell + ".";
        }
    }

    /**
     * A Power Projection was proposed.
     *
     * @param challenger the challenger's name
     * @param rival the other contestant's name
     * @param powerPerRound what each would pay for a round
     */
    record Challenged(String challenger, String rival, int powerPerRound) implements FudgeEvent {
        @Override
        public String describe() {
            return challenger + " challenges " + rival + " at " + powerPerRound + " power a round.";
        }
    }

    /**
     * A challenge was turned down.
     *
     * @param challenger the challenger's name
     * @param rival the other contestant's name
     */
    record Declined(String challenger, String rival) implements FudgeEvent {
        @Override
        public String describe() {
            return rival + " declines " + challenger + "'s challenge.";
        }
    }

    /**
     * Where a Power Projection stands after its rolls.
     *
     * @param challenger the challenger's name
     * @param rival the other contestant's name
     * @param challengerScore the challenger's total
     * @param rivalScore the rival's total
     */
    record ContestScored(String challenger, String rival, int challengerScore, int rivalScore) implements FudgeEvent {
        @Override
        public String describe() {
            return challenger + " has " + Text.count(challengerScore, "point") + " and " + rival + " has " + rivalScore
                    + ".";
        }
    }

    /**
     * A Power Projection was decided.
     *
     * @param challenger the challenger's name
     * @param rival the other contestant's name
     * @param winner who won; nobody, in a draw
     */
    record ContestEnded(String challenger, String rival, Option<String> winner) implements FudgeEvent {
        @Override
        public String describe() {
            return winner.map(name -> name + " wins").getOrElse(challenger + " and " + rival + " draw")
                    + " the contest.";
        }
    }

    /**
     * A day passed with a Power Projection undecided.
     *
     * @param challenger the challenger's name
     * @param rival the other contestant's name
     */
    record ContestLapsed(String challenger, String rival) implements FudgeEvent {
        @Override
        public String describe() {
            return "The contest of " + challenger + " and " + rival + " lapses.";
        }
    }

    /**
     * The host gave power back.
     *
     * @param caster the caster's name
     * @param amount what was gained, within the maximum
     */
    record PowerRestored(String caster, int amount) implements FudgeEvent {
        @Override
        public String describe() {
            return caster + " regains " + amount + " power.";
        }
    }

    /**
     * The clock moved.
     *
     * @param time by how much
     */
    record TimePassed(Time time) implements FudgeEvent {
        @Override
        public String describe() {
            return "Time passes: " + time.describe() + ".";
        }
    }
}
