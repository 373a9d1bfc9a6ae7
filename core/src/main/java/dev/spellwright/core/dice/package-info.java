/** Sources of chance, and the dice that are rolled on them. */
@NullMarked
package dev.spellwright.core.dice;

import org.jspecify.annotations.NullMarked;
