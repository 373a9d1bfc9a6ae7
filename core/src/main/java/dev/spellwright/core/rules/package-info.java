/** What the author of a magic system writes rules with. A host that only plays needs none of it. */
@NullMarked
package dev.spellwright.core.rules;

import org.jspecify.annotations.NullMarked;
