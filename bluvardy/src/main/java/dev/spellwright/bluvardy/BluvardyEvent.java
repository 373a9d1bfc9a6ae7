package dev.spellwright.bluvardy;

import dev.spellwright.core.Event;

/** What can happen at a Bluvardy table, beyond a cast's roll and cost. */
public sealed interface BluvardyEvent extends Event {
    /**
     * A couplet was already used up, so the spell failed with no roll (B9).
     *
     * @param number its place in the verse, from 1
     * @param couplet its two lines as they were typed
     */
    record StaleCouplet(int number, String couplet) implements BluvardyEvent {
        @Override
        public String describe() {
            return "Couplet " + number + " (\"" + VerseRule.quote(couplet) + "\") was already used this session.";
        }
    }

    /**
     * Follows a {@link StaleCouplet} that was not said before word for word, but is too like one that was (B10).
     *
     * @param number its place in the verse, from 1
     */
    record StaleEdit(int number) implements BluvardyEvent {
        @Override
        public String describe() {
            return "Couplet " + number + " is reworded, but ends on the same two words and is not new enough.";
        }
    }

    /** The GM ruled the verse stale, so the spell failed with no roll (B10). */
    record RuledStale() implements BluvardyEvent {
        @Override
        public String describe() {
            return "The GM rules that the verse is stale.";
        }
    }

    /**
     * The die showed 20, which fails whatever the target (B5).
     *
     * @param caster the caster's name
     */
    record NaturalTwenty(String caster) implements BluvardyEvent {
        @Override
        public String describe() {
            return "A natural 20 always fails.";
        }
    }

    /**
     * A caster regained mana (B2).
     *
     * @param caster the caster's name
     * @param amount how much they gained, which their maximum may have cut short
     * @param mana how much they have now
     */
    record ManaRestored(String caster, int amount, int mana) implements BluvardyEvent {
        @Override
        public String describe() {
            return caster + " regains " + amount + " mana and has " + mana + ".";
        }
    }

    /** A new session started (B11). */
    record SessionStarted() implements BluvardyEvent {
        @Override
        public String describe() {
            return "A new session starts, and every couplet is fresh again.";
        }
    }
}
