/** Seeded trials on all cores, for questions too large for exact odds. */
@NullMarked
package dev.spellwright.core.simulation;

import org.jspecify.annotations.NullMarked;
