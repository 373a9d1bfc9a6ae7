/**
 * Mana, what spells cost and how a cost is paid. None of it needs a game: parse a
 * {@link dev.spellwright.planeswalker.mana.ManaCost} and hand it to a {@link dev.spellwright.planeswalker.mana.Payer}.
 */
@NullMarked
package dev.spellwright.planeswalker.mana;

import org.jspecify.annotations.NullMarked;
