/** What the playground's page asks of the library, as text in and JSON out. It shows things, and decides nothing. */
@org.jspecify.annotations.NullMarked
package dev.spellwright.playground;
