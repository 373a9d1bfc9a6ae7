package dev.spellwright.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellwright.core.Wands.Witch;
import io.vavr.collection.List;
import io.vavr.collection.Vector;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class RosterTest {
    private final Witch zoe = new Witch("Zoë", 1);
    private final Witch ada = new Witch("Old Ada", 2);
    private final Roster<Witch> roster = Roster.of(zoe, ada);

    @Test
    void findsANameHoweverItIsTyped() {
        assertThat(roster.get("ZOE\u0308")).isEqualTo(zoe);
        assertThat(roster.find(" old\u00a0 ada\u200b")).containsExactly(ada);
        assertThat(roster.find("Zoe")).isEmpty();
        assertThat(roster.contains("zoë")).isTrue();
        assertThat(roster.contains("Bob")).isFalse();
        assertThatThrownBy(() -> roster.get("Bob")).hasMessage("name must be one of Zoë, Old Ada, not Bob");
    }

    @Test
    void rejectsNamesThatDifferOnlyInCase() {
        assertThatThrownBy(() -> Roster.of(zoe, new Witch("ZOË", 3)))
                .hasMessage("name must be unique, but ZOË is given twice");
    }

    @Test
    void replacesInPlaceEvenUnderAnotherSpelling() {
        Roster<Witch> renamed = roster.with(new Witch("ZOË", 5));

        assertThat(renamed).containsExactly(new Witch("ZOË", 5), ada);
        assertThat(renamed.get("Zoë").mana()).isEqualTo(5);
    }

    @Test
    void listsTheFirstFewNames() {
        assertThat(Roster.empty().summary()).isEqualTo("none");
        assertThat(numbered(8).summary()).isEqualTo("W1, W2, W3, W4, W5, W6, W7, W8");
        assertThat(numbered(11).summary()).isEqualTo("W1, W2, W3, W4, W5, W6, W7, W8 and 3 more");
    }

    @Test
    void comparesByContentAndOrder() {
        assertThat((Object) roster)
                .isEqualTo(Roster.<Witch>empty().with(zoe).with(ada))
                .hasSameHashCodeAs(Roster.of(zoe, ada))
                .isNotEqualTo(Roster.of(ada, zoe))
                .doesNotHaveSameHashCodeAs(Roster.of(ada));
    }

    @Property(seed = "1", tries = 60)
    void behavesLikeAnOrderedMap(
            @ForAll @Size(max = 200) java.util.List<@IntRange(min = -20, max = 60) Integer> edits) {
        Map<String, Witch> expected = new LinkedHashMap<>();
        Roster<Witch> actual = Roster.empty();
        int mana = 0;
        for (int edit : edits) {
            Witch witch = new Witch("W" + Math.abs(edit), mana++);
            if (edit < 0) {
                expected.remove(witch.name());
                actual = actual.without(witch.name());
            } else {
                expected.put(witch.name(), witch);
                actual = actual.with(witch);
            }
        }

        assertThat(actual.toSeq()).containsExactlyElementsOf(expected.values());
        assertThat(actual.isEmpty()).isEqualTo(expected.isEmpty());
        for (Witch witch : expected.values()) {
            assertThat(actual.get(witch.name().replace('W', 'w'))).isEqualTo(witch);
            assertThat(actual.toSeq().get(actual.indexOf(witch.name()))).isEqualTo(witch);
        }
    }

    private static Roster<Witch> numbered(int count) {
        return Roster.ofAll(List.rangeClosed(1, count).map(n -> new Witch("W" + n, n)));
    }

    @Property(seed = "1", tries = 30)
    void anyRunOfAddingAndRemovingKeepsTheOrderOfAList(@ForAll long seed) {
        Random random = new Random(seed);
        Vector<Wands.Witch> expected = Vector.range(0, 60).map(n -> new Wands.Witch("W" + n, 0));
        Roster<Wands.Witch> roster = Roster.ofAll(expected);
        for (int step = 0; step < 200; step++) {
            Wands.Witch witch = new Wands.Witch("W" + random.nextInt(80), step);
            int place = expected.indexWhere(each -> each.name().equals(witch.name()));
            assertThat(roster.indexOf(witch.name())).isEqualTo(place);
            if (random.nextBoolean()) {
                roster = roster.with(witch);
                expected = place < 0 ? expected.append(witch) : expected.update(place, witch);
            } else {
                roster = roster.without(witch.name().toLowerCase(Locale.ROOT));
                expected = place < 0 ? expected : expected.removeAt(place);
            }
            assertThat(roster.contains(witch.name())).isEqualTo(expected.contains(witch));
        }

        assertThat(roster).containsExactlyElementsOf(expected);
        assertThat((Object) roster).isEqualTo(Roster.ofAll(expected)).hasSameHashCodeAs(Roster.ofAll(expected));
    }
}
