package dev.spellwright.core;

import io.vavr.control.Option;

/**
 * How a known spell stands.
 *
 * @param spell the spell
 * @param refusal why it cannot be cast now at any target, given suitable words; none if it can
 */
public record SpellStatus(Spell spell, Option<Refusal> refusal) {}
