/** Best play, a computer opponent and matches, for any {@link dev.spellwright.core.Playable} game. */
@NullMarked
package dev.spellwright.core.search;

import org.jspecify.annotations.NullMarked;
