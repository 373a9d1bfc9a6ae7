package dev.spellwright.core.notation;

import dev.spellwright.core.arithmetic.GroupOdds;
import dev.spellwright.core.arithmetic.Meter;
import dev.spellwright.core.arithmetic.Polynomial;
import dev.spellwright.core.arithmetic.SumOdds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parts in braces, of which only the highest or the lowest totals may add up: {@code {1d8, 1d6}kh1}. */
final class Group extends Node {
    private final List<Node> members;
    private final @Nullable Keep keep;
    private final int at;

    private Group(List<Node> members, @Nullable Keep keep, int at, int traits, long min, long max) {
        super(traits, min, max);
        this.members = members;
        this.keep = keep;
        this.at = at;
    }

    static Group of(List<Node> members, @Nullable Keep keep, int at, Limits limits) {
        int traits = keep == null ? 0 : keep.number().traits;
        int[] least = new int[members.size()];
        int[] most = new int[members.size()];
        long lowest = 0;
        long highest = 0;
        for (int i = 0; i < least.length; i++) {
            Node member = members.get(i);
            traits |= member.traits;
            least[i] = (int) member.min;
            most[i] = (int) member.max;
            lowest += Math.min(0, member.min);
            highest += Math.max(0, member.max);
        }
        if (keep != null && !keep.number().is(OPEN)) {
            keep.check(members.size(), limits);
        }
        if ((traits & OPEN) != 0) {
            return new Group(members, keep, at, traits, 0, 0);
        }
        // The sum of any of them must fit, unless there is no adding to do.
        if ((lowest < Integer.MIN_VALUE || highest > Integer.MAX_VALUE)
                && (keep == null || keep.of(least.length) > 1)) {
            throw limits.refuse(NotationReason.TOO_LARGE, at);
        }
        return new Group(members, keep, at, traits, total(least, keep), total(most, keep));
    }

    private static int total(int[] values, @Nullable Keep keep) {
        return keep == null ? Arrays.stream(values).sum() : keep.total(values, 0, values.length, null);
    }

    @Override
    int roll(Tray tray) {
        int[] totals = new int[members.size()];
        for (int i = 0; i < totals.length; i++) {
            totals[i] = members.get(i).roll(tray);
        }
        if (keep != null && tray instanceof Reading reading) {
            boolean[] dropped = keep.dropped(totals);
            for (int i = 0; i < totals.length; i++) {
                reading.note(members.get(i), dropped[i] ? " dropped" : "");
            }
        }
        return total(totals, keep);
    }

    @Override
    Polynomial odds(Meter meter) {
        if (keep == null || keep.of(members.size()) == members.size()) {
            SumOdds sum = new SumOdds(meter);
            members.forEach(member -> member.addTo(sum, false, meter));
            return sum.total();
        }
        List<Polynomial> each = new ArrayList<>();
        members.forEach(member -> each.add(member.odds(meter)));
        return GroupOdds.keeping(each, keep.of(members.size()), keep.highest(), meter);
    }

    @Override
    Node rebuilt(Binding binding) {
        List<Node> bound = new ArrayList<>();
        members.forEach(member -> bound.add(member.bound(binding)));
        return of(bound, keep == null ? null : keep.bound(binding), at, binding);
    }

    @Override
    void write(Writer text) {
        for (int i = 0; i < members.size(); i++) {
            text.add(i == 0 ? "{" : ", ").add(members.get(i));
        }
        text.add("}");
        if (keep != null) {
            keep.write(text);
        }
    }
}
