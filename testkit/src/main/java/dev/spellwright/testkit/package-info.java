/**
 * Testing a magic system: describe its games with a {@link dev.spellwright.testkit.GameGenerator}, and extend
 * {@link dev.spellwright.testkit.MagicSystemLaws}.
 */
@NullMarked
package dev.spellwright.testkit;

import org.jspecify.annotations.NullMarked;
