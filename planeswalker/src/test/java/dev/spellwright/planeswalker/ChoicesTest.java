package dev.spellwright.planeswalker;

import static dev.spellwright.planeswalker.Table.spells;
import static dev.spellwright.planeswalker.Table.walker;
import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Cast;
import dev.spellwright.core.dice.Dice;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class ChoicesTest {
    private static final Planeswalker RULES = Planeswalker.standard();

    /** Ilsa's second turn, with the whole list prepared if it has at most 13 entries. */
    private static Table holding(String list) {
        Table table = new Table(walker("Ilsa").knows(spells(list)), walker("Torv"));
        table.play(StartCombat.of(), 6, 1, 1, 1);
        table.play(EndTurn.of("Ilsa"), 1, 1);
        table.play(EndTurn.of("Torv"), 1, 6);
        return table;
    }

    private static Seq<EndTurn> endings(Table table, String name) {
        return RULES.otherChoices(table.game().scene(), name)
                .filter(EndTurn.class::isInstance)
                .map(EndTurn.class::cast);
    }

    @Property(seed = "1", tries = 25)
    void eachDifferentHandToKeepIsOfferedOnce(
            @ForAll @CharRange(from = 'a', to = 'e') @StringLength(min = 7, max = 11) String list) {
        Table table = holding(list);
        Seq<String> kept = endings(table, "Ilsa")
                .map(end -> accepted(table.game().withDice(Dice.seeded(1)).play(end))
                        .game()
                        .scene()
                        .casters()
                        .get("Ilsa"))
                .map(ilsa -> ilsa.hand().get().prepared().sorted().mkString());
        assertThat(kept)
                .containsExactlyInAnyOrderElementsOf(List.of(list.split(""))
                        .sorted()
                        .combinations(7)
                        .map(List::mkString)
                        .distinct());
    }

    @Test
    void theFullestHandHasEveryChoiceAndOnlyOnItsOwnTurn() {
        Table table = holding("abcdefghijklm");
        assertThat(endings(table, "Ilsa")).hasSize(1716).startsWith(EndTurn.of("Ilsa"));
        assertThat(endings(table, "Torv")).isEmpty();
        assertThat(endings(table, "Nobody")).isEmpty();
    }

    @Test
    void aSpellWithXIsCastInOneWayForEachX() {
        PlaneswalkerScene scene = PlaneswalkerScene.of(walker("Ilsa")
                .knows(PlaneswalkerSpell.of("Surge", "X"))
                .knows(spells("a"))
                .build());
        Cast surge = Cast.of("Ilsa", "surge").at("Torv").withCostChange("Medallion", -1);
        assertThat(RULES.waysToCast(scene, surge))
                .containsExactlyElementsOf(List.rangeClosed(0, 1000).map(RULES.actionFor(surge)::withX));
        assertThat(RULES.waysToCast(scene, Cast.of("Ilsa", "a"))).containsExactly(PlaneswalkerCast.of("Ilsa", "a"));
        assertThat(RULES.waysToCast(scene, Cast.of("Nobody", "a"))).hasSize(1);
    }

    @Test
    void theGameListsEachXThatCanBePaid() {
        Table table = new Table(walker("Ilsa").knows(PlaneswalkerSpell.of("Surge", "1X")));
        table.play(StartCombat.of(), 1, 3, 1);
        assertThat(table.game().choices("Ilsa").map(move -> move.summary()).reject(text -> text.contains(" at ")))
                .containsExactly(
                        "Ilsa casts Surge",
                        "Ilsa casts Surge with X = 1",
                        "Ilsa casts Surge with X = 2",
                        "Ilsa ends the turn",
                        "Ilsa leaves the combat");
    }
}
