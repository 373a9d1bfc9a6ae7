/** Bluvardy magic: say a fresh rhyme, pay the mana and roll under a target on a d20. Start at {@link Bluvardy}. */
@NullMarked
@Value.Style(
        visibility = Value.Style.ImplementationVisibility.PACKAGE,
        overshadowImplementation = true,
        allParameters = true,
        jdkOnly = true,
        // Otherwise every copy makes two volatile writes. A default may read only the attributes above it.
        unsafeDefaultAndDerived = true,
        allowedClasspathAnnotations = SuppressWarnings.class)
package dev.spellwright.bluvardy;

import org.immutables.value.Value;
import org.jspecify.annotations.NullMarked;
