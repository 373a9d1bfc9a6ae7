/** The stream of bits behind seeded dice. Not exported. */
@NullMarked
package dev.spellwright.core.generator;

import org.jspecify.annotations.NullMarked;
