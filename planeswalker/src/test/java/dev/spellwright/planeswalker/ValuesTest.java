package dev.spellwright.planeswalker;

import static dev.spellwright.planeswalker.Table.spells;
import static dev.spellwright.planeswalker.Table.walker;
import static dev.spellwright.planeswalker.mana.Color.BLUE;
import static dev.spellwright.planeswalker.mana.Color.GREEN;
import static dev.spellwright.planeswalker.mana.Color.RED;
import static dev.spellwright.planeswalker.mana.Color.WHITE;
import static dev.spellwright.planeswalker.mana.Written.assertInvalid;
import static dev.spellwright.planeswalker.mana.Written.cost;
import static dev.spellwright.planeswalker.mana.Written.mana;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellwright.core.Action;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.RefusedException;
import dev.spellwright.core.Result;
import dev.spellwright.core.Roster;
import dev.spellwright.planeswalker.mana.Color;
import dev.spellwright.planeswalker.mana.Mana;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.Stream;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

/** Building characters, spells and scenes, as a host or a hand-edited save does. */
class ValuesTest {
    private static final PlaneswalkerSpell BOLT = PlaneswalkerSpell.of("Bolt", 3, RED, WHITE);
    private static final PlaneswalkerCaster ILSA = walker("Ilsa", RED, GREEN)
            .knows(spells("aba"))
            .hand(hand("A", "b", "a"))
            .build();

    private static Option<Hand> hand(String prepared, String... upcoming) {
        return Option.some(Hand.of(mana("RG"), List.of(prepared), List.of(upcoming)));
    }

    private static PlaneswalkerScene scene(Seq<String> order, Color... remainder) {
        return PlaneswalkerScene.of(
                List.of(ILSA, walker("Torv").build()),
                Option.some(Combat.of(order, 0, List.of(remainder), false, TreeMap.empty())));
    }

    @Test
    void aCharacterNeedsOnlyANameAndWill() {
        PlaneswalkerCaster plain =
                PlaneswalkerCaster.builder().name("Ilsa").will(2).build();
        assertThat(plain)
                .isEqualTo(walker("Ilsa")
                        .will(2)
                        .life(20)
                        .preparing(Preparing.ALWAYS)
                        .build());
        assertThat(plain.prepared()).isEmpty();
        assertThat(plain.pool()).isEqualTo(Mana.NONE);
    }

    @Test
    void impossibleValuesAreRejectedByName() {
        assertInvalid(() -> ILSA.withWill(Integer.MAX_VALUE), "will must be from 0 to 1000000");
        assertInvalid(() -> ILSA.withLife(0), "life must be from 1 to 1000000");
        assertInvalid(() -> ILSA.withName(" "), "name must have");
        assertInvalid(() -> ILSA.withColors(RED, GREEN, RED), "colors must all differ, but RED is given twice");
        assertInvalid(() -> BOLT.withName(""), "name must have");
        assertInvalid(() -> PlaneswalkerCast.of("Ilsa", "a").withX(-1), "x must be from 0 to 1000000000");
        assertInvalid(
                () -> walker("Ilsa").knows(BOLT, BOLT.withCost(cost("1"))).build(),
                "spells must not have two different spells named Bolt");
        assertThatThrownBy(() -> PlaneswalkerSpell.of("Bolt", "{Q}"))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("{Q}");
        assertThatThrownBy(() -> EndTurn.of("Ilsa").keeping("a", null))
                .isInstanceOf(NullPointerException.class)
                .hasMessage("keep");
    }

    @Test
    void aListIsSpelledLikeTheSpellsAndTakesInThoseItOmits() {
        assertThat(ILSA.spells().summary()).isEqualTo("a, b");
        assertThat(ILSA.list()).containsExactly("a", "b", "a");
        assertThat(walker("Ilsa")
                        .spells(Roster.ofAll(spells("abc")))
                        .list(List.of("C", "c"))
                        .build()
                        .list())
                .containsExactly("c", "c", "a", "b");
        assertThat(ILSA.withSpell(BOLT).list()).containsExactly("a", "b", "a", "Bolt");
        assertThat(ILSA.withoutSpell("a").list()).containsExactly("b");
        assertThat(ILSA.hand()).isEqualTo(hand("a", "b", "a"));
    }

    @Test
    void aListOrAHandCannotNameWhatIsNotThere() {
        assertInvalid(() -> walker("Ilsa").list(List.of("a")).build(), "list must name known spells, not a");
        assertInvalid(
                () -> walker("Ilsa")
                        .knows(spells("ab"))
                        .hand(hand("a", "b", "a"))
                        .build(),
                "hand must hold no more copies of a than the list has");
    }

    @Test
    void theHostsNotesAreKept() {
        SortedMap<String, String> notes = TreeMap.of("id", "7", "art", "x.png");
        assertThat(walker("Ilsa")
                        .data("id", "7")
                        .build()
                        .withData("art", "x.png")
                        .data())
                .isEqualTo(notes);
        assertThat(BOLT.withData("id", "7").withData("art", "x.png").data()).isEqualTo(notes);
        assertThat(BOLT.colors()).containsExactly(WHITE, RED);
    }

    @Test
    void aSceneIsRebuiltOnlyFromPartsThatAgree() {
        assertThat(scene(List.of("ILSA"), GREEN).isInCombat("ilsa")).isTrue();
        assertInvalid(() -> PlaneswalkerScene.of(ILSA), "hand must be absent with no combat, but Ilsa has one");
        assertInvalid(() -> scene(List.empty()), "order must name at least one");
        assertInvalid(() -> scene(List.of("Ilsa", "ilsa")), "order must all differ");
        assertInvalid(
                () -> scene(List.of("Ilsa", "Torv")), "order must name casters in the scene who have a hand, not Torv");
        assertInvalid(() -> scene(List.of("Wen")), "order must name casters in the scene who have a hand, not Wen");
        assertInvalid(() -> scene(List.of("Ilsa"), BLUE), "remainder must be some but not all of Ilsa's colors");
        assertInvalid(() -> scene(List.of("Ilsa"), RED, GREEN), "remainder must");
        assertInvalid(
                () -> Combat.of(List.of("Ilsa"), 1, List.empty(), false, TreeMap.empty()), "turn must be from 0 to 0");
    }

    @Test
    void scenesDifferByTheirCastersOrTheirCombat() {
        List<PlaneswalkerScene> scenes = List.of(
                scene(List.of("Ilsa")),
                scene(List.of("Ilsa"), RED),
                PlaneswalkerScene.of(),
                PlaneswalkerScene.of(walker("Torv").build()));
        assertThat(scenes.map(scene -> scenes.count(scene::equals))).containsOnly(1);
        assertThat(scenes.map(Object::hashCode)).doesNotHaveDuplicates();
        assertThat(scenes.head().toString()).contains("Torv", "order=");
    }

    @Test
    void theRulesTakeOnlyTheirOwnActions() {
        Action<PlaneswalkerScene, Result> foreign = () -> "something else";
        assertThat(new Table().refuses(foreign, CoreReason.FOREIGN_ACTION))
                .startsWith("Planeswalker has no such action.");
    }

    @Test
    void actionsDescribeThemselves() {
        PlaneswalkerCast cast = PlaneswalkerCast.of("Ilsa", "Bolt");
        assertThat(List.of(
                                cast,
                                cast.at("Torv").withX(1),
                                StartCombat.of("Ilsa", "Torv"),
                                EndCombat.of(),
                                EndTurn.of("Ilsa").keeping("a", "b"),
                                AddMana.of("Ilsa", mana("R")),
                                DrainMana.of("Ilsa", mana("R")),
                                Rearrange.of("Ilsa"),
                                Join.of(ILSA),
                                Leave.of("Ilsa"),
                                Edit.of(ILSA))
                        .map(action -> action.summary()))
                .containsExactly(
                        "Ilsa casts Bolt",
                        "Ilsa casts Bolt at Torv with X = 1",
                        "Combat starts with Ilsa, Torv",
                        "The combat ends",
                        "Ilsa ends the turn, keeping a, b",
                        "Ilsa gains 1 red",
                        "Ilsa loses up to 1 red",
                        "Ilsa rearranges their spells",
                        "Ilsa joins the scene",
                        "Ilsa leaves the scene",
                        "Ilsa is changed");
    }

    @Test
    void p5ACopiedCharacterLearnsOneMoreCopy() {
        PlaneswalkerCaster twice = walker("Wen").knows(spells("aab")).build();

        assertThat(PlaneswalkerCaster.builder()
                        .from(twice)
                        .knows(spells("ac"))
                        .build()
                        .list())
                .containsExactly("a", "a", "b", "a", "c");
    }

    @Test
    void aSavedCombatMustFitItsCharacters() {
        Hand empty = Hand.of(Mana.NONE, List.empty(), List.empty());
        var wen = List.of(walker("Wen", RED, WHITE).hand(Option.some(empty)).build());
        Combat combat = Combat.of(List.of("Wen"), 0, List.empty(), false, TreeMap.of("torv", empty));

        assertThat(PlaneswalkerScene.of(wen, Option.some(combat)).combat()).containsExactly(combat);
        assertInvalid(
                () -> PlaneswalkerScene.of(wen, Option.some(combat.withRemainder(List.of(RED)))),
                "remainder must be in Wen's pool");
    }

    @Test
    void noCallBuildsWhatALoadWouldRefuse() {
        SortedMap<String, String> broken = TreeMap.of("id", null);
        assertThatThrownBy(() -> ILSA.withData((Map<String, String>) broken)).isInstanceOf(NullPointerException.class);
        assertThatThrownBy(() -> BOLT.withData((Map<String, String>) broken)).isInstanceOf(NullPointerException.class);
        assertThatThrownBy(() -> walker("Wen").data(broken).build()).isInstanceOf(NullPointerException.class);
        Hand hand = ILSA.hand().get();
        Combat combat = Combat.of(List.of("Ilsa"), 0, List.empty(), false, TreeMap.of("ILSA", hand));
        assertThat(combat.departed().keySet()).containsExactly("ilsa");
        assertInvalid(
                () -> PlaneswalkerScene.of(List.of(ILSA), Option.some(combat)),
                "departed must name only casters who have left");
        assertInvalid(
                () -> Combat.of(List.of("Ilsa"), 0, List.empty(), false, TreeMap.of("Wen", hand, "wen", hand)),
                "departed must all differ");
    }

    @Test
    void aValueKeepsNoCollectionThatItWasGiven() {
        var names = List.of("a").toJavaList();
        Hand hand = Hand.of(Mana.NONE, names, names);
        EndTurn end = EndTurn.of("Ilsa").keeping(names);
        PlaneswalkerCaster.Builder wen = walker("Wen").knows(spells("a")).list(names);
        names.add("a");
        assertThat(List.of(
                        hand.prepared(),
                        hand.upcoming(),
                        end.keep(),
                        wen.build().list()))
                .containsOnly(List.of("a"));
        assertThat(walker("Wen").colors(Stream.of(RED)).build().colors().isLazy())
                .isFalse();
    }

    @Test
    void aScenesPartsCountItsLists() {
        PlaneswalkerCaster wen = walker("Wen").knows(Vector.fill(6000, BOLT)).build();
        assertThat(PlaneswalkerScene.of(wen).parts()).isEqualTo(6002);
    }

    @Test
    void p3TheRemainderFollowsTheOrderOfTheColors() {
        Table table = new Table(walker("Wen", RED, GREEN, BLUE));
        table.play(StartCombat.of(), 1, 2, 1);
        table.play(Edit.of(table.get("Wen").withColors(BLUE, GREEN, RED)));
        assertThat(table.combat().remainder()).containsExactly(GREEN, RED);
    }
}
