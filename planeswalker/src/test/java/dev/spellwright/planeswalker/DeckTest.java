package dev.spellwright.planeswalker;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import io.vavr.collection.Vector;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class DeckTest {
    /** A positive step draws so many, and any other returns one name. */
    @Property(seed = "1", tries = 300)
    void aDeckIsItsNamesHoweverItCameByThem(
            @ForAll @CharRange(from = 'a', to = 'c') @StringLength(max = 40) String list,
            @ForAll @Size(max = 30) java.util.List<@IntRange(min = -6, max = 4) Integer> steps) {
        Vector<String> names = Vector.ofAll(list.toCharArray()).map(String::valueOf);
        Deck deck = Deck.of(names);
        for (int step : steps) {
            Deck before = deck;
            if (step > 0) {
                assertThat(deck.top(step)).containsExactlyElementsOf(names.take(step));
            }
            deck = step > 0 ? deck.after(deck.top(step)) : deck.withAtBottom(List.of("n" + step));
            names = step > 0 ? names.drop(step) : names.append("n" + step);
            assertThat(deck.names()).containsExactlyElementsOf(names);
            assertThat(deck).isEqualTo(Deck.of(names)).hasSameHashCodeAs(Deck.of(names));
            assertThat(deck.equals(before)).isEqualTo(names.equals(before.names()));
        }
    }

    @Test
    void namesWithOneHashStillDiffer() {
        Deck empty = Deck.EMPTY;
        assertThat(Deck.of(Vector.of("Aa")))
                .hasSameHashCodeAs(Deck.of(Vector.of("BB")))
                .isNotEqualTo(Deck.of(Vector.of("BB")));
        assertThat(empty.withAtBottom(List.of("Aa"))).isNotEqualTo(empty.withAtBottom(List.of("BB")));
    }
}
