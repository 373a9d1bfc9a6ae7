/** Runs a rule on real dice, and carries a refusal out of it. Not exported. */
@NullMarked
package dev.spellwright.core.rolling;

import org.jspecify.annotations.NullMarked;
