/** Exact odds, found by running the rules themselves down every branch. */
@NullMarked
package dev.spellwright.core.odds;

import org.jspecify.annotations.NullMarked;
