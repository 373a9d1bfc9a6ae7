/**
 * Play in words that a GM can check against the rule book. Everything here gives lines of text with control characters
 * escaped, and touches no terminal or file, so that a web page can use it too.
 */
package dev.spellwright.narration;
