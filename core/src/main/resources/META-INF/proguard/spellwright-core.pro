# These annotations are read only while Spellwright is compiled, so no game has them.
-dontwarn org.immutables.value.**
