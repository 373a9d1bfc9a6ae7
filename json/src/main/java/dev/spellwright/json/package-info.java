/**
 * Games and their parts as JSON, and hand-written files in JSON or YAML. Use a {@link dev.spellwright.json.JsonFormat}
 * when the system is known, and {@link dev.spellwright.json.JsonFormats} when it is not. A {@link dev.spellwright.json.Shape}
 * states how a type of your own is written. A file that cannot be read gives a refusal with its line, never an exception.
 */
@NullMarked
package dev.spellwright.json;

import org.jspecify.annotations.NullMarked;
