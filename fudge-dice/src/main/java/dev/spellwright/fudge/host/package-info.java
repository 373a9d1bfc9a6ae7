/** What the host does to a scene: who is in it, their power, and the passing of time. */
@NullMarked
package dev.spellwright.fudge.host;

import org.jspecify.annotations.NullMarked;
