/** Text as people type it, and as it is safe to show. */
@NullMarked
package dev.spellwright.core.text;

import org.jspecify.annotations.NullMarked;
