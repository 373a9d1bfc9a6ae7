/** Draws faces from dice, and carries a refusal out of a roll. Not exported. */
@NullMarked
package dev.spellwright.core.rolling;

import org.jspecify.annotations.NullMarked;
