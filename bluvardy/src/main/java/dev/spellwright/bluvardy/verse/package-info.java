/**
 * Reads a verse as a player typed it, and judges whether its couplets rhyme.
 *
 * <p>Every value here is immutable and safe to share between threads. Nothing depends on the default locale.
 */
@NullMarked
package dev.spellwright.bluvardy.verse;

import org.jspecify.annotations.NullMarked;
