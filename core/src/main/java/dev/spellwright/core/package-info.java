/**
 * Playing a game of any magic system. Start at {@link dev.spellwright.core.Game}.
 *
 * <p>These policies hold in every Spellwright package. Values are immutable, compare by content and may be shared
 * between threads; builders may not. Nothing is null unless marked so. An action that the rules forbid gives a
 * {@link dev.spellwright.core.Refusal} and changes nothing, while a miss is a result like any other. Exceptions are for
 * programming errors. Names match whatever their letter case and spacing. Every {@code summary()} and
 * {@code message()} is one line of plain text with control characters escaped.
 */
@NullMarked
package dev.spellwright.core;

import org.jspecify.annotations.NullMarked;
