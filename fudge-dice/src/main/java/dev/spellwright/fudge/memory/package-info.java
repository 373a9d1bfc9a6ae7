/** Memorizing spells, and the devices that they hang on. */
@NullMarked
package dev.spellwright.fudge.memory;

import org.jspecify.annotations.NullMarked;
