package dev.spellwright.web;

import dev.spellwright.web.standins.Formatting;
import dev.spellwright.web.standins.OneThread;
import dev.spellwright.web.standins.Prefixes;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Replaces single methods that TeaVM has, but which do not do what the library needs. */
public final class Redirects implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        host.add(new Redirect("dev.spellwright.core.simulation.", OneThread.class));
        host.add(new Redirect("dev.spellwright.", Prefixes.class));
        host.add(new Redirect("java.lang.String", Formatting.class));
        host.add(new Redirect("java.util.Formatter", Formatting.class));
    }
}
