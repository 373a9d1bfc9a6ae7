/** What happens between casts: casters come, go and regain mana, and new sessions start. */
@NullMarked
package dev.spellwright.bluvardy.session;

import org.jspecify.annotations.NullMarked;
