package dev.spellwright.duel;

import dev.spellwright.core.Event;
import dev.spellwright.core.text.Text;
import io.vavr.control.Option;

/** What can happen in a duel, beyond what its system tells. */
public sealed interface DuelEvent extends Event {
    /**
     * A duelist took damage, or paid in hit points.
     *
     * @param duelist the duelist's name
     * @param cause the spell, or what else did it
     * @param damage all of it, before the ward
     * @param absorbed what the ward took
     * @param hitPoints what they have left
     */
    record Wounded(String duelist, String cause, int damage, int absorbed, int hitPoints) implements DuelEvent {
        @Override
        public String describe() {
            return duelist + " takes " + damage + " from " + cause
                    + (absorbed > 0 ? ", of which the ward absorbs " + absorbed + "," : "") + " and has "
                    + Text.count(hitPoints, "hit point") + ".";
        }
    }

    /**
     * A duelist was healed.
     *
     * @param duelist the duelist's name
     * @param spell the spell's name
     * @param amount what they had room for
     * @param hitPoints what they have left
     */
    record Healed(String duelist, String spell, int amount, int hitPoints) implements DuelEvent {
        @Override
        public String describe() {
            return duelist + " heals " + amount + " by " + spell + " and has " + Text.count(hitPoints, "hit point")
                    + ".";
        }
    }

    /**
     * A duelist was given a ward.
     *
     * @param duelist the duelist's name
     * @param ward the ward that stays, which may be an earlier, larger one
     */
    record Warded(String duelist, int ward) implements DuelEvent {
        @Override
        public String describe() {
            return duelist + " has a ward of " + ward + ".";
        }
    }

    /**
     * An effect began to last on a duelist, or began again.
     *
     * @param duelist the duelist's name
     * @param spell the spell's name
     * @param kind what it does
     * @param amount how much, in dice notation
     * @param turns for how many of their turns; none if it has no end
     */
    record Lasts(String duelist, String spell, SpellEffect.Kind kind, String amount, Option<Integer> turns)
            implements DuelEvent {
        @Override
        public String describe() {
            return spell + " lasts on " + duelist
                    + turns.map(count -> " for " + Text.count(count, "turn")).getOrElse("") + ": " + kind.summary()
                    + " " + amount + ".";
        }
    }

    /**
     * The last of a spell wore off.
     *
     * @param duelist the duelist's name
     * @param spell the spell's name
     */
    record WoreOff(String duelist, String spell) implements DuelEvent {
        @Override
        public String describe() {
            return spell + " wears off " + duelist + ".";
        }
    }

    /**
     * A duelist is out.
     *
     * @param duelist the duelist's name
     */
    record Fell(String duelist) implements DuelEvent {
        @Override
        public String describe() {
            return duelist + " is out.";
        }
    }

    /**
     * A duelist passed.
     *
     * @param duelist the duelist's name
     */
    record Passed(String duelist) implements DuelEvent {
        @Override
        public String describe() {
            return duelist + " passes.";
        }
    }

    /**
     * A stun cost a duelist their turn.
     *
     * @param duelist the duelist's name
     */
    record LostTurn(String duelist) implements DuelEvent {
        @Override
        public String describe() {
            return duelist + " is stunned, and loses a turn.";
        }
    }

    /**
     * A duelist chose a spell to discard.
     *
     * @param duelist the duelist's name
     * @param spell the spell's name
     */
    record SetAside(String duelist, String spell) implements DuelEvent {
        @Override
        public String describe() {
            return duelist + " sets " + spell + " aside.";
        }
    }
}
