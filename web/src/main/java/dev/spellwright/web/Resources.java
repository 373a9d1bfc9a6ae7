package dev.spellwright.web;

import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Puts the pronouncing table into the script of a game that can reach it. TeaVM leaves out any file not named to it. */
public final class Resources implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> reachedClasses) {
        return reachedClasses.contains("dev.spellwright.bluvardy.verse.internal.Pronunciations")
                ? new String[] {"spellwright-pronunciations-2.bin"}
                : new String[0];
    }
}
