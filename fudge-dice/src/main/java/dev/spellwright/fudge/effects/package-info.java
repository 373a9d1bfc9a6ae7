/** Lasting effects, and detecting, identifying and dispelling them. */
@NullMarked
package dev.spellwright.fudge.effects;

import org.jspecify.annotations.NullMarked;
