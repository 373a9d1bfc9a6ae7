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
        return isWithin(slips, typed, 0, name, 0)
                || List.of(name.split(" ", -1)).contains(typed);
    }

    /** A slip is a letter added, dropped or changed, or two that have swapped places. */
    private static boolean isWithin(int slips, String one, int from, String other, int otherFrom) {
        int i = from;
        int j = otherFrom;
        while (i < one.length() && j < other.length() && one.charAt(i) == other.charAt(j)) {
            i++;
            j++;
        }
        if (i == one.length() || j == other.length() || slips == 0) {
            return (one.length() - i) + (other.length() - j) <= slips;
        }
        boolean swapped = one.regionMatches(i + 1, other, j, 1) && one.regionMatches(i, other, j + 1, 1);
        return isWithin(slips - 1, one, i + 1, other, j)
                || isWithin(slips - 1, one, i, other, j + 1)
                || isWithin(slips - 1, one, i + 1, other, j + 1)
                || (swapped && isWithin(slips - 1, one, i + 2, other, j + 2));
    }
}
