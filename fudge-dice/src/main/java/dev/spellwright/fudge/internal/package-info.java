/** Rules that several actions share. Not part of the API. */
@NullMarked
package dev.spellwright.fudge.internal;

import org.jspecify.annotations.NullMarked;
