/** What a caster wears and carries, as far as it changes the cost of a spell. */
@NullMarked
package dev.spellwright.bluvardy.gear;

import org.jspecify.annotations.NullMarked;
