package dev.spellwright.core.notation;

import static dev.spellwright.core.notation.DiceExpression.MAX_EXPLOSIONS;

import dev.spellwright.core.text.Text;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What became of each face of a term. */
final class Fallen {
    /** One throw. Several things may happen to it, of which a {@link Face} has only the last. */
    private static final class Thrown {
        final int shown;
        final int clamped;
        int adds;
        boolean rerolled;
        boolean exploded;
        Face.@Nullable Fate verdict;

        Thrown(int shown, int clamped) {
            this.shown = shown;
            this.clamped = clamped;
        }

        Face face() {
            if (verdict != null) {
                return new Face(shown, adds, verdict);
            }
            Face.Fate unjudged = exploded ? Face.Fate.EXPLODED : clamped != shown ? Face.Fate.CLAMPED : Face.Fate.KEPT;
            return new Face(shown, adds, rerolled ? Face.Fate.REROLLED : unjudged);
        }

        String describe() {
            return shown
                    + (clamped != shown ? " as " + clamped : "")
                    + (rerolled ? " rerolled" : exploded ? "!" : "")
                    + (verdict == Face.Fate.DROPPED ? " dropped" : verdict == Face.Fate.HIT ? " hit" : "");
        }
    }

    private final Modifiers modifiers;
    private final List<Thrown> all = new ArrayList<>();
    private int hits;

    Fallen(Term term, Supplier<Integer> next) {
        modifiers = term.modifiers();
        // Each is the throws that stand and add up to one die.
        List<List<Thrown>> dice = new ArrayList<>();
        for (int i = 0; i < term.count; i++) {
            boolean again = true;
            for (int explosions = 0; again; explosions++) {
                Thrown thrown = standing(next);
                if (explosions == 0 || modifiers.explosion() == Modifiers.Explosion.MORE) {
                    dice.add(new ArrayList<>());
                }
                dice.get(dice.size() - 1).add(thrown);
                again = modifiers.explodes(term.die)
                        && thrown.clamped == term.die.highest()
                        && explosions < MAX_EXPLOSIONS;
                thrown.exploded = again;
            }
        }
        int[] values = new int[dice.size()];
        Arrays.setAll(
                values,
                i -> dice.get(i).stream().mapToInt(thrown -> thrown.clamped).sum());
        Keep keep = modifiers.keep();
        boolean[] dropped = keep == null ? new boolean[values.length] : keep.dropped(values);
        for (int i = 0; i < values.length; i++) {
            judge(dice.get(i), values[i], dropped[i]);
        }
    }

    private Thrown standing(Supplier<Integer> next) {
        int shown = next.get();
        Target reroll = modifiers.reroll();
        if (reroll != null && reroll.isMetBy(shown)) {
            Thrown first = new Thrown(shown, shown);
            first.rerolled = true;
            all.add(first);
            shown = next.get();
        }
        Thrown thrown = new Thrown(shown, modifiers.clamp(shown));
        all.add(thrown);
        return thrown;
    }

    private void judge(List<Thrown> die, int value, boolean dropped) {
        Target target = modifiers.count();
        if (dropped) {
            die.forEach(thrown -> thrown.verdict = Face.Fate.DROPPED);
        } else if (target == null) {
            die.forEach(thrown -> thrown.adds = thrown.clamped);
        } else {
            Thrown last = die.get(die.size() - 1);
            last.adds = Target.score(target, value);
            last.verdict = last.adds == 1 ? Face.Fate.HIT : Face.Fate.MISSED;
            hits += last.adds;
        }
    }

    Seq<Face> faces() {
        return Array.ofAll(all).map(Thrown::face);
    }

    /** The first few faces in parentheses, and for a count, how many dice hit. */
    String describe(int most) {
        String faces = Array.ofAll(all.subList(0, Math.min(most, all.size())))
                        .map(Thrown::describe)
                        .mkString(", ")
                + (most > 0 && all.size() > most ? " and " + (all.size() - most) + " more" : "");
        if (modifiers.count() == null) {
            return faces.isEmpty() ? "" : " (" + faces + ")";
        }
        return " (" + (faces.isEmpty() ? "" : faces + ": ") + Text.count(hits, "hit") + " counted)";
    }
}
