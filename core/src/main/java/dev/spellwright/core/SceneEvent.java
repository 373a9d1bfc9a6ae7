package dev.spellwright.core;

import dev.spellwright.core.rules.Casters;

/** What can happen in any system. */
public sealed interface SceneEvent extends Event {
    /**
     * A caster joined the scene.
     *
     * @param caster the caster's name
     */
    record Joined(String caster) implements SceneEvent {
        @Override
        public String describe() {
            return Casters.joining(caster) + ".";
        }
    }

    /**
     * A caster left the scene.
     *
     * @param caster the caster's name
     */
    record Left(String caster) implements SceneEvent {
        @Override
        public String describe() {
            return Casters.leaving(caster) + ".";
        }
    }

    /**
     * The host replaced a caster with an edited one.
     *
     * @param caster the caster's name
     */
    record Edited(String caster) implements SceneEvent {
        @Override
        public String describe() {
            return Casters.editing(caster) + ".";
        }
    }

    /**
     * A caster was drained.
     *
     * @param caster the caster's name
     * @param amount what was there to take
     * @param resource what was taken
     */
    record Drained(String caster, int amount, Resource resource) implements SceneEvent {
        @Override
        public String describe() {
            return caster + " loses " + amount + " " + resource + ".";
        }
    }

    /**
     * A house rule changed the outcome.
     *
     * @param from what the system's own rules gave
     * @param to what stands
     */
    record Overruled(Outcome from, Outcome to) implements SceneEvent {
        @Override
        public String describe() {
            return "A house rule turns " + from.summary() + " into " + to.summary() + ".";
        }
    }
}
