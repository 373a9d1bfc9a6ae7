/** The switches and the three replaceable tables. */
@NullMarked
package dev.spellwright.fudge.houserules;

import org.jspecify.annotations.NullMarked;
