/** Duels in any of the three systems. Start at {@link dev.spellwright.duel.Duel}. Rule numbers such as D4 are those of docs/duels.md. */
@NullMarked
package dev.spellwright.duel;

import org.jspecify.annotations.NullMarked;
