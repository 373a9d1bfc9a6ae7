package dev.spellwright.core;

/** A change to who is at the table, in any system. */
public sealed interface SceneEvent extends Event {
    /**
     * A caster joined the scene.
     *
     * @param caster the caster's name
     */
    record Joined(String caster) implements SceneEvent {
        @Override
        public String describe() {
            return caster + " joins the scene.";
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
            return caster + " leaves the scene.";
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
            return caster + " is changed.";
        }
    }
}
