/**
 * Binds values to Jackson's token stream. Jackson's own binder is not used, because it cannot give the line of a value
 * that a constructor rejects, and its messages speak of classes. Not exported.
 */
@NullMarked
package dev.spellwright.json.codec;

import org.jspecify.annotations.NullMarked;
