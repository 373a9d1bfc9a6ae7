/** Learning and crafting spells. */
@NullMarked
package dev.spellwright.fudge.crafting;

import org.jspecify.annotations.NullMarked;
