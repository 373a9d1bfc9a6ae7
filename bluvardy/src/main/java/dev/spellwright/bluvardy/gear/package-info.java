/** What a caster wears and carries, as far as it changes the cost of a spell. */
@NullMarked
@Value.Style(
        visibility = Value.Style.ImplementationVisibility.PACKAGE,
        overshadowImplementation = true,
        allParameters = true,
        jdkOnly = true,
        allowedClasspathAnnotations = SuppressWarnings.class)
package dev.spellwright.bluvardy.gear;

import org.immutables.value.Value;
import org.jspecify.annotations.NullMarked;
