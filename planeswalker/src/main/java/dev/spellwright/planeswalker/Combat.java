package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.rules.Require;
import dev.spellwright.core.text.Text;
import dev.spellwright.planeswalker.mana.Color;
import io.vavr.collection.HashSet;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import org.immutables.value.Value;

/** A combat under way (P10). */
@Value.Immutable(builder = false, lazyhash = true)
public abstract sealed class Combat permits ImmutableCombat {
    Combat() {}

    /** A combat as from a save. {@link PlaneswalkerScene#of(Iterable, Option)} checks it against the characters. */
    public static Combat of(
            Iterable<String> order, int turn, Iterable<Color> remainder, boolean asking, Map<String, Hand> departed) {
        Seq<String> names = Names.copyOf("order", order);
        if (names.isEmpty()) {
            throw new InvalidValueException("order", "must name at least one caster");
        }
        Names.requireDistinct("order", names);
        Names.requireDistinct("departed", departed.toVector().map(entry -> Text.fold(entry._1)));
        return ImmutableCombat.of(
                names,
                Require.range("turn", turn, 0, names.size() - 1),
                Names.copyOf("remainder", remainder).toList(),
                asking,
                departed.toSortedMap(entry -> Text.fold(entry._1), entry -> requireNonNull(entry._2, "departed")),
                HashSet.ofAll(names));
    }

    /** The names of those in it, at least one, in the order of their turns. */
    public abstract Seq<String> order();

    /** The position in the order of the one whose turn it is, from 0. */
    public abstract int turn();

    /** The colors that took the remainder of this turn's draw, while the player can still move it (P3). */
    public abstract Seq<Color> remainder();

    /** Whether the turn waits for the player to prepare spells or decline (P7). */
    public abstract boolean asking();

    /** The hands of those who left the scene during this combat, by their names as {@link Text#fold} gives them. */
    public abstract SortedMap<String, Hand> departed();

    /** The names in the order, so that a cast need not search it. Never iterated. */
    @Value.Auxiliary
    abstract HashSet<String> fighting();

    /** The name of the one whose turn it is. */
    public final String current() {
        return order().get(turn());
    }

    abstract Combat withOrder(Seq<String> order);

    abstract Combat withTurn(int turn);

    abstract Combat withRemainder(Seq<Color> remainder);

    abstract Combat withAsking(boolean asking);

    abstract Combat withDeparted(SortedMap<String, Hand> departed);

    abstract Combat withFighting(HashSet<String> fighting);

    final Combat joinedBy(String name) {
        return withOrder(order().append(name)).withFighting(fighting().add(name));
    }

    /** It must be the turn of someone else, who keeps it. */
    final Combat leftBy(String name) {
        Seq<String> rest = order().remove(name);
        return withOrder(rest)
                .withTurn(rest.indexOf(current()))
                .withFighting(fighting().remove(name));
    }
}
