package dev.spellwright.core;

import static dev.spellwright.core.Resource.LIFE;
import static dev.spellwright.core.Resource.MANA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellwright.core.Check.Goal;
import dev.spellwright.core.Check.Modifier;
import dev.spellwright.core.Wands.Charm;
import dev.spellwright.core.Wands.Said;
import dev.spellwright.core.Wands.Witch;
import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ResultTest {
    private final Cost cost =
            Cost.of("Ada", MANA, 4, "base").plus("Ada", MANA, -1, "skyclad").plus("Ada", LIFE, 2, "blood");

    @Test
    void aCostAddsUpByResourceAndPayer() {
        Cost shared = cost.plus("Bob", MANA, 5, "counter");

        assertThat(cost).hasToString("2 life and 3 mana");
        assertThat(cost.items().get(1).summary()).isEqualTo("Ada: -1 mana (skyclad)");
        assertThat(shared.total(MANA)).isEqualTo(8);
        assertThat(shared.paidBy("Ada")).isEqualTo(cost);
        assertThat(shared).hasToString("2 life and 3 mana from Ada, 5 mana from Bob");
        assertThat(Cost.of("Ada", MANA, 0, "free")).isEqualTo(Cost.NONE).hasToString("nothing");
        assertThat(cost.plus("Ada", LIFE, -2, "refund")).hasToString("3 mana");
    }

    @Test
    void aCheckAddsItsModifiersUnlessItRollsUnder() {
        assertThat(check(Goal.MATCH).summary()).isEqualTo("Ada's test: 5, needing 4 or more.");
        assertThat(check(Goal.BEAT).summary()).isEqualTo("Ada's test: 5, needing more than 4.");
        assertThat(check(Goal.ROLL_UNDER).summary()).isEqualTo("Ada's test: 1, needing 4 or less.");
    }

    @Test
    void timeIsToldInDaysAndRounds() {
        assertThat(List.of(Time.NONE, Time.ofRounds(1), Time.ofDays(2), new Time(1, 3))
                        .map(Time::summary))
                .containsExactly("no time", "1 round", "2 days", "1 day and 3 rounds");
        assertThatThrownBy(() -> Time.ofDays(Integer.MAX_VALUE))
                .hasMessage("days must be from 0 to 1000000, but was 2147483647");
    }

    @Test
    void keepsChecksAndEventsInOrder() {
        Result result = Result.builder()
                .check(check(Goal.MATCH))
                .check(check(Goal.BEAT))
                .event(new SceneEvent.Left("Bob"))
                .event(new Said("One."))
                .event(new Said("Two."))
                .build(Outcome.DRAW);

        assertThat(result.checks()).containsExactly(check(Goal.MATCH), check(Goal.BEAT));
        assertThat(result.event(Said.class)).containsExactly(new Said("One."));
        assertThat(result.event(SceneEvent.Joined.class)).isEmpty();
        assertThat(result.toString()).endsWith("more than 4. Bob leaves the scene. One. Two.");
    }

    @Test
    void aSummaryIsNeverEmptyAndNeverEndless() {
        Result.Builder many = Result.builder();
        List.rangeClosed(1, 12).forEach(n -> many.event(new Said(n + ".")));

        assertThat(many.build(Outcome.SUCCESS).summary()).endsWith("11. 12.");
        assertThat(many.event(new Said("13.")).build(Outcome.SUCCESS).summary()).endsWith("12. And 1 more.");
        assertThat(Result.builder().build(Outcome.HELD_OPEN).summary()).isEqualTo("Result: held open.");
        assertThat(Result.builder().cost(cost).build(Outcome.FAILURE).summary())
                .isEqualTo("Result: failure, for 2 life and 3 mana.");
    }

    @Test
    void aCastNamesAPayerWhoIsNotTheCaster() {
        Function<Cost, String> told = paid -> Result.builder()
                .cost(paid)
                .build(Outcome.COUNTERED, new Witch("Ada", 1), Wands.SPARK, Option.none())
                .summary();

        assertThat(told.apply(Cost.of("Bob", MANA, 6, "counter"))).endsWith("countered, for 6 mana from Bob.");
        assertThat(told.apply(Cost.of("Ada", MANA, 6, "spell"))).endsWith("countered, for 6 mana.");
        assertThat(told.apply(Cost.of("Bob", MANA, -6, "gift"))).endsWith("countered.");
    }

    @Test
    void aGainIsNotToldAsAPrice() {
        Cost gain = Cost.of("Ada", MANA, -3, "rest");

        assertThat(Result.builder().cost(gain).build(Outcome.SUCCESS).summary()).isEqualTo("Result: success.");
    }

    @Test
    void resultsDifferInAnyPart() {
        Witch ada = new Witch("Ada", 1);
        Charm other = new Charm("Other", TreeMap.empty());
        Supplier<List<Result>> all = () -> List.of(
                Result.builder().build(Outcome.SUCCESS),
                Result.builder().build(Outcome.FAILURE),
                Result.builder().cost(cost).build(Outcome.SUCCESS),
                Result.builder().time(Time.ofDays(1)).build(Outcome.SUCCESS),
                Result.builder().check(check(Goal.BEAT)).build(Outcome.SUCCESS),
                Result.builder().event(new Said("Hm.")).build(Outcome.SUCCESS),
                Result.builder().build(Outcome.SUCCESS, ada, Wands.SPARK, Option.none()),
                Result.builder().build(Outcome.FAILURE, ada, Wands.SPARK, Option.none()),
                Result.builder().build(Outcome.SUCCESS, new Witch("Ada", 2), Wands.SPARK, Option.none()),
                Result.builder().build(Outcome.SUCCESS, ada, other, Option.none()),
                Result.builder().build(Outcome.SUCCESS, ada, Wands.SPARK, Option.of("Bob")));

        all.get().forEachWithIndex((result, index) -> {
            assertThat(all.get().filter(result::equals))
                    .containsExactly(all.get().get(index));
            assertThat(all.get().count(each -> each.hashCode() == result.hashCode()))
                    .isEqualTo(1);
        });
    }

    private static Check check(Goal goal) {
        return new Check("Ada", "test", 1, List.of(new Modifier("skill", 5), new Modifier("dark", -1)), goal, 4, true);
    }
}
