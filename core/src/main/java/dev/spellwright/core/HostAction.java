package dev.spellwright.core;

/**
 * An action of the host's own game, such as a sword blow, as plain data. It plays around any system, under
 * {@link GameRules} that have a rule for it.
 */
public interface HostAction extends Action<Scene, Result> {}
