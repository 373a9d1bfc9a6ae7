/** Caster against caster: counterspells and Power Projection. */
@NullMarked
package dev.spellwright.fudge.duel;

import org.jspecify.annotations.NullMarked;
