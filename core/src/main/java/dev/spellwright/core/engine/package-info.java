/** Runs a rule: on real dice, or down every branch. Not exported. */
@NullMarked
package dev.spellwright.core.engine;

import org.jspecify.annotations.NullMarked;
