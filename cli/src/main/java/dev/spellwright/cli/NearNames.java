package dev.spellwright.cli;

import dev.spellwright.core.Caster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.text.Text;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** A target may be anything, such as a door, so a misspelt caster can only be pointed out. */
final class NearNames {
    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");

    private final Set<String> asked = new HashSet<>();
    private final Map<String, String> plain = new HashMap<>();

    /** The caster whose name this nearly is: but for accents, a slip or two of the keys, or a word. Each is told once. */
    Option<String> meantBy(String target, Scene scene) {
        if (scene.casters().contains(target) || !asked.add(target)) {
            return Option.none();
        }
        String typed = plain(target);
        return scene.casters().toSeq().map(Caster::name).find(name -> isNear(typed, plain(name)));
    }

    private String plain(String name) {
        return plain.computeIfAbsent(
                name,
                any -> ACCENTS.matcher(Normalizer.normalize(Text.fold(name), Normalizer.Form.NFD))
                        .replaceAll(""));
    }

    private static boolean isNear(String typed, String name) {
        int slips = name.length() < 3 ? 0 : name.length() < 8 ? 1 : 2;
        return (Math.abs(typed.length() - name.length()) <= slips && Text.slipsBetween(typed, name) <= slips)
                || List.of(name.split(" ", -1)).contains(typed);
    }
}
