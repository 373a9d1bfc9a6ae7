/** Shared between core's packages. Not exported, and free to change. */
@NullMarked
package dev.spellwright.core.internal;

import org.jspecify.annotations.NullMarked;
