/** English sounds and spellings, for the built-in judges. Not part of the API. */
@NullMarked
package dev.spellwright.bluvardy.verse.internal;

import org.jspecify.annotations.NullMarked;
