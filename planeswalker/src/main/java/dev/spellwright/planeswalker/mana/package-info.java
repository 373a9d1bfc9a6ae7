/**
 * Mana, what spells cost and how a cost is paid. None of it needs a game: parse a
 * {@link dev.spellwright.planeswalker.mana.ManaCost} and hand it to a {@link dev.spellwright.planeswalker.mana.Payer}.
 */
@NullMarked
@Value.Style(
        visibility = Value.Style.ImplementationVisibility.PACKAGE,
        overshadowImplementation = true,
        allParameters = true,
        jdkOnly = true,
        // Otherwise every copy makes two volatile writes. A default may read only the attributes above it.
        unsafeDefaultAndDerived = true,
        allowedClasspathAnnotations = SuppressWarnings.class)
package dev.spellwright.planeswalker.mana;

import org.immutables.value.Value;
import org.jspecify.annotations.NullMarked;
