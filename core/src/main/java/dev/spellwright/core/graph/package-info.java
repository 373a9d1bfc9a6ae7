/** Games as graphs of numbered positions, and walks over them. It knows nothing of rules or dice. Not exported. */
@NullMarked
package dev.spellwright.core.graph;

import org.jspecify.annotations.NullMarked;
