/** Who wins a duel, how long it lasts and what each spell is worth. Start with {@link dev.spellwright.duel.balance.Balance}. */
@NullMarked
package dev.spellwright.duel.balance;

import org.jspecify.annotations.NullMarked;
