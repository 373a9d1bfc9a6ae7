/** Dice notation such as {@code 4d6kh3 + 2}: parse it once, then roll it or ask for its exact odds. */
@NullMarked
package dev.spellwright.core.notation;

import org.jspecify.annotations.NullMarked;
