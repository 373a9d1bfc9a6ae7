package dev.spellwright.fudge;

import org.immutables.value.Value;

/** The style of a value that hosts put together with a builder. */
@Value.Style(
        visibility = Value.Style.ImplementationVisibility.PACKAGE,
        builderVisibility = Value.Style.BuilderVisibility.PUBLIC,
        implementationNestedInBuilder = true,
        overshadowImplementation = true,
        jdkOnly = true,
        // Otherwise every copy makes two volatile writes. A default may read only the attributes above it.
        unsafeDefaultAndDerived = true,
        allowedClasspathAnnotations = SuppressWarnings.class)
@interface WithBuilder {}
