/**
 * Planeswalker: characters draw colored mana each turn and cast from the spells that they have prepared. Start at
 * {@link dev.spellwright.planeswalker.Planeswalker}. A combat needs only
 * {@link dev.spellwright.planeswalker.StartCombat}, casts and {@link dev.spellwright.planeswalker.EndTurn}.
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
package dev.spellwright.planeswalker;

import org.immutables.value.Value;
import org.jspecify.annotations.NullMarked;
