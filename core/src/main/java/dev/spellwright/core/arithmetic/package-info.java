/** Exact arithmetic on large numbers and polynomials, and what it costs. It knows nothing of games. Not exported. */
@NullMarked
package dev.spellwright.core.arithmetic;

import org.jspecify.annotations.NullMarked;
