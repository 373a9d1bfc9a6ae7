/** Code that TeaVM compiles in place of what it lacks. None of it is for a JVM. */
package dev.spellwright.web.standins;
