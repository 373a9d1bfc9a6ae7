/** What TeaVM needs to compile the library. TeaVM finds these classes as services, so a game calls none of them. */
package dev.spellwright.web;
