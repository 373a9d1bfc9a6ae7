package dev.spellwright.planeswalker;

import dev.spellwright.core.Event;
import dev.spellwright.planeswalker.mana.Color;
import dev.spellwright.planeswalker.mana.Mana;
import io.vavr.collection.Seq;

/** Something that happened in a game of Planeswalker. */
public sealed interface PlaneswalkerEvent extends Event {
    /**
     * A combat began.
     *
     * @param order the names of those in it, in the order of their turns
     */
    record CombatStarted(Seq<String> order) implements PlaneswalkerEvent {
        @Override
        public String describe() {
            return "Combat begins: " + order.mkString(", ") + ".";
        }
    }

    /** The combat ended, and every pool was emptied. */
    record CombatEnded() implements PlaneswalkerEvent {
        @Override
        public String describe() {
            return "The combat ends.";
        }
    }

    /**
     * A character joined the combat, or returned to it.
     *
     * @param caster the character's name
     */
    record JoinedCombat(String caster) implements PlaneswalkerEvent {
        @Override
        public String describe() {
            return caster + " joins the combat.";
        }
    }

    /**
     * A character left the combat.
     *
     * @param caster the character's name
     */
    record LeftCombat(String caster) implements PlaneswalkerEvent {
        @Override
        public String describe() {
            return caster + " leaves the combat.";
        }
    }

    /**
     * A turn began.
     *
     * @param caster the character's name
     */
    record TurnBegan(String caster) implements PlaneswalkerEvent {
        @Override
        public String describe() {
            return caster + "'s turn begins.";
        }
    }

    /**
     * A turn ended.
     *
     * @param caster the character's name
     */
    record TurnEnded(String caster) implements PlaneswalkerEvent {
        @Override
        public String describe() {
            return caster + "'s turn ends.";
        }
    }

    /**
     * A character drew their mana for the turn.
     *
     * @param caster the character's name
     * @param mana the draw, with the remainder placed by default
     */
    record ManaDrawn(String caster, Mana mana) implements PlaneswalkerEvent {
        @Override
        public String describe() {
            return caster + " draws " + mana + ".";
        }
    }

    /**
     * Part of a draw did not fit in a pool of {@link Mana#MAX}.
     *
     * @param caster the character's name
     * @param lost how much mana was not drawn
     */
    record PoolOverflowed(String caster, int lost) implements PlaneswalkerEvent {
        @Override
        public String describe() {
            return caster + "'s pool is full, and " + lost + " mana is lost.";
        }
    }

    /**
     * A player placed the remainder of their draw.
     *
     * @param caster the character's name
     * @param colors the colors that have one more than the others
     */
    record RemainderPlaced(String caster, Seq<Color> colors) implements PlaneswalkerEvent {
        @Override
        public String describe() {
            return caster + " puts the remainder on " + Words.colors(colors) + ".";
        }
    }

    /**
     * The host added mana to a pool.
     *
     * @param caster the character's name
     * @param mana what was added
     */
    record ManaAdded(String caster, Mana mana) implements PlaneswalkerEvent {
        @Override
        public String describe() {
            return caster + " gains " + mana + ".";
        }
    }

    /**
     * The host drained mana from a pool.
     *
     * @param caster the character's name
     * @param mana what was there to take
     */
    record ManaDrained(String caster, Mana mana) implements PlaneswalkerEvent {
        @Override
        public String describe() {
            return caster + " loses " + mana + ".";
        }
    }

    /**
     * A cast took mana, in these colors.
     *
     * @param caster the character's name
     * @param mana what was spent
     */
    record ManaSpent(String caster, Mana mana) implements PlaneswalkerEvent {
        @Override
        public String describe() {
            return caster + " spends " + mana + ".";
        }
    }

    /**
     * A spell with an X in its cost was cast.
     *
     * @param caster the character's name
     * @param x the X, for the spell's effect
     */
    record XChosen(String caster, int x) implements PlaneswalkerEvent {
        @Override
        public String describe() {
            return caster + " chooses X = " + x + ".";
        }
    }

    /**
     * The turn waits for {@link PrepareSpells} or {@link DeclineToPrepare}.
     *
     * @param caster the character's name
     */
    record AskedToPrepare(String caster) implements PlaneswalkerEvent {
        @Override
        public String describe() {
            return caster + " may prepare more spells.";
        }
    }

    /**
     * A player chose to prepare no spells this turn.
     *
     * @param caster the character's name
     */
    record DeclinedToPrepare(String caster) implements PlaneswalkerEvent {
        @Override
        public String describe() {
            return caster + " declines to prepare spells.";
        }
    }

    /**
     * A character rolled to prepare spells.
     *
     * @param caster the character's name
     * @param spells the spells prepared, fewer than the roll if the list ran out
     */
    record SpellsPrepared(String caster, Seq<String> spells) implements PlaneswalkerEvent {
        @Override
        public String describe() {
            return caster + " prepares " + Words.spells(spells) + ".";
        }
    }

    /**
     * A character discarded down to seven prepared spells.
     *
     * @param caster the character's name
     * @param spells the spells discarded, highest in the list first
     */
    record SpellsDiscarded(String caster, Seq<String> spells) implements PlaneswalkerEvent {
        @Override
        public String describe() {
            return caster + " discards " + Words.spells(spells) + ".";
        }
    }

    /**
     * A player rearranged their list.
     *
     * @param caster the character's name
     */
    record ListRearranged(String caster) implements PlaneswalkerEvent {
        @Override
        public String describe() {
            return caster + " rearranges their spells.";
        }
    }
}
