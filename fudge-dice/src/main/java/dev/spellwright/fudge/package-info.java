/**
 * Fudge magic, after "More Magic Rules" (Fudge Fountain, 2022). Start at {@link dev.spellwright.fudge.Fudge}. Rule
 * numbers such as F6 are those of docs/fudge.md.
 */
@NullMarked
@Value.Style(
        visibility = Value.Style.ImplementationVisibility.PACKAGE,
        defaults = @Value.Immutable(builder = false),
        allParameters = true,
        of = "create",
        get = "is*",
        overshadowImplementation = true,
        // Otherwise every copy makes two volatile writes. A default may read only the attributes above it.
        unsafeDefaultAndDerived = true,
        jdkOnly = true,
        allowedClasspathAnnotations = SuppressWarnings.class)
package dev.spellwright.fudge;

import org.immutables.value.Value;
import org.jspecify.annotations.NullMarked;
