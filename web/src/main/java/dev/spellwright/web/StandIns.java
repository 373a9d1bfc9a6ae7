package dev.spellwright.web;

import java.util.List;
import org.teavm.extension.spi.substitution.SubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Names the classes that TeaVM lacks or cannot compile. {@code standins.WebX} takes the place of each {@code X}. */
public final class StandIns implements SubstitutionPolicy {
    private static final List<String> REPLACED = List.of(
            "java.io.FilterWriter",
            "java.text.Normalizer",
            "java.text.Normalizer$Form",
            "java.util.concurrent.ConcurrentLinkedDeque",
            "java.util.concurrent.locks.ReentrantLock",
            "tools.jackson.core.util.BufferRecycler");

    @Override
    public void contribute(SubstitutionSink sink) {
        for (String name : REPLACED) {
            sink.selectClasses(name::equals)
                    .replacePackage(name.substring(0, name.lastIndexOf('.')), "dev.spellwright.web.standins")
                    .simpleNamePrefix("Web");
        }
    }
}
