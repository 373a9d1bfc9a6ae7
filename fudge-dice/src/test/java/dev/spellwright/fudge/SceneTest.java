package dev.spellwright.fudge;

import static dev.spellwright.fudge.Table.BOLT;
import static dev.spellwright.fudge.Table.WARD;
import static dev.spellwright.fudge.Table.mira;
import static dev.spellwright.fudge.Table.orin;
import static dev.spellwright.fudge.Table.wizard;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Action;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Drain;
import dev.spellwright.core.Move;
import dev.spellwright.core.Refill;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.Time;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.crafting.Crafting;
import dev.spellwright.fudge.crafting.Learn;
import dev.spellwright.fudge.duel.Challenge;
import dev.spellwright.fudge.duel.CloseCast;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.duel.Decline;
import dev.spellwright.fudge.duel.PowerProjection;
import dev.spellwright.fudge.effects.AddEffect;
import dev.spellwright.fudge.effects.Detect;
import dev.spellwright.fudge.effects.Dispel;
import dev.spellwright.fudge.effects.Effect;
import dev.spellwright.fudge.effects.EndEffect;
import dev.spellwright.fudge.effects.Identify;
import dev.spellwright.fudge.memory.Forget;
import dev.spellwright.fudge.memory.LoseDevice;
import dev.spellwright.fudge.memory.Memorize;
import dev.spellwright.fudge.memory.RecoverDevice;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class SceneTest {
    private final Table table = Table.of(mira(), orin());

    @Test
    void f2SomeoneWithoutMagicIsOnlyATarget() {
        assertThat(table.tell(Join.of(wizard("Tam").magic(Option.none()).build())))
                .isEqualTo("Tam joins the scene.");
        List.<FudgeAction<?>>of(
                        FudgeCast.of("Tam", "Bolt"),
                        Craft.of("Tam", "Bolt"),
                        Memorize.of("Tam", "Bolt", "knot"),
                        Detect.of("Tam", "Bolt", 1).castBy("Mira"),
                        FudgeCast.of("Mira", "Bolt").withCounter(Counterspell.by("Tam")),
                        Challenge.of("Mira", "Tam", 1))
                .forEach(action -> table.refuses(action, FudgeReason.NO_MAGIC));
        assertThat(table.play(FudgeCast.of("Mira", "Bolt").at("tam"), 0).target())
                .containsExactly("Tam");
    }

    @Test
    void f2RestoringStopsAtTheMaximum() {
        table.edit("Orin", orin -> orin.withPower(4));
        assertThat(table.play(Restore.of("Orin", 2)).cost().total(Resource.POWER))
                .isEqualTo(-2);
        assertThat(table.tell(Restore.of("orin", 99))).isEqualTo("Orin regains 4 power.");
        assertThat(table.caster("Orin").resources()).isEqualTo(TreeMap.of(Resource.POWER, 10));
    }

    @Test
    void f3ReportedTimeDoesNotMoveTheClock() {
        table.edit("Mira", mira -> mira.withStunned(true));
        table.play(Craft.of("Orin", "Ward"), 2);
        assertThat(table.play(Memorize.of("Orin", "Bolt", "knot"), 2).time()).isEqualTo(Time.ofDays(1));
        assertThat(table.caster("Mira").stunned()).isTrue();
        assertThat(table.caster("Orin").hasCrafted("Ward")).isTrue();
    }

    @Test
    void f3AStunFromTheHostAlsoLosesTheCrafting() {
        assertThat(orin().withCrafting(Option.some(new Crafting("Bolt", 3)))
                        .withStunned(true)
                        .crafting())
                .isEmpty();
    }

    @Test
    void movesAndCastableSpellsAreThoseAllowedNow() {
        table.play(Craft.of("Orin", "Ward").oneTurn(), 1);
        table.play(Memorize.of("Orin", "Bolt", "knot").oneTurn(), 0);
        assertThat(table.game().moves("Orin").map(Move::summary))
                .containsExactly(
                        "Orin crafts Ward",
                        "Orin memorizes Bolt with the knot",
                        "Orin abandons crafting",
                        "Orin abandons memorizing",
                        "Time passes: 1 round",
                        "Time passes: 1 day");
        assertThat(table.game().castable("Orin")).containsExactly(WARD);
        assertThat(table.game().moves("Tam")).isEmpty();
        assertThat(table.game().castable("Tam")).isEmpty();
    }

    @Test
    void f2RefillsAndDrainsStopAtTheEndsAndWaitForAHeldCast() {
        Action<FudgeScene, Result> drain = Action.narrow(Drain.of("orin", 1_000_000_000));
        Action<FudgeScene, Result> refill = Action.narrow(Refill.of("orin", 1_000_000_000));

        assertThat(table.tell(Action.narrow(Drain.of("Orin", 3)))).isEqualTo("Orin loses 3 power.");
        assertThat(table.play(drain).cost().total(Resource.POWER)).isEqualTo(7);
        assertThat(table.tell(refill)).isEqualTo("Orin regains 10 power.");

        table.play(FudgeCast.of("Mira", "Bolt").heldOpen(), 0);
        table.refuses(drain, FudgeReason.CAST_HELD_OPEN);
        table.refuses(refill, FudgeReason.CAST_HELD_OPEN);
    }

    @Test
    void otherChoicesNameEachSpellAndEffectOnce() {
        table.play(AddEffect.of(Effect.of(WARD).withName("Mist")));
        table.play(Forget.of("Mira", "Ward"));
        assertThat(Fudge.standard().otherChoices(table.scene(), "mira").map(Action::summary))
                .containsExactly(
                        "Time passes: 1 round",
                        "Time passes: 1 day",
                        "Mira crafts Bolt",
                        "Mira crafts Ward",
                        "Mira dispels Mist",
                        "Mira dispels Mist with double power",
                        "Mira identifies Mist",
                        "Mira forgets Bolt");

        table.play(Craft.of("Mira", "Ward").oneTurn(), 1);
        assertThat(Fudge.standard().otherChoices(table.scene(), "Mira").filter(Craft.class::isInstance))
                .containsExactly(Craft.of("Mira", "Ward").oneTurn());
        assertThat(Fudge.standard().otherChoices(table.scene(), "Tam")).isEmpty();
    }

    @Test
    void partsCountAllThatCanBeMany() {
        assertThat(table.scene().parts())
                .as("2 casters, 4 spells and 2 in memory")
                .isEqualTo(8);
        table.play(AddEffect.of(Effect.of(WARD)));
        table.play(Challenge.of("Mira", "Orin", 1));
        assertThat(table.scene().parts()).isEqualTo(11);
    }

    @Test
    void anotherSystemsActionIsRefused() {
        Action<FudgeScene, Result> foreign = () -> "Something else";
        assertThat(table.refuses(foreign, CoreReason.FOREIGN_ACTION)).startsWith("Fudge has no such action.");
    }

    @Test
    void everyActionIsToldInAPhrase() {
        Seq<FudgeAction<?>> actions = List.of(
                FudgeCast.of("Mira", "Bolt").at("Orin"),
                Learn.of("Mira", BOLT),
                Forget.of("Mira", "Bolt"),
                LoseDevice.of("Mira", "ring"),
                RecoverDevice.of("Mira", "ring"),
                Counterspell.by("Orin").doubled(),
                CloseCast.of(),
                Challenge.of("Mira", "Orin", 2),
                Decline.of("Orin"),
                PowerProjection.of("Mira", "Orin", 2),
                Detect.of("Orin", "Ward", 3),
                Identify.of("Orin", "Ward"),
                Dispel.of("Orin", "Ward"),
                AddEffect.of(Effect.of(WARD)),
                EndEffect.of("Ward"),
                Join.of(orin()),
                Leave.of("Orin"),
                Edit.of(orin()),
                Restore.of("Orin", 2));
        assertThat(actions.map(Action::summary))
                .containsExactly(
                        "Mira casts Bolt at Orin",
                        "Mira learns Bolt",
                        "Mira forgets Bolt",
                        "Mira loses the ring",
                        "Mira recovers the ring",
                        "Orin counters the spell with double power",
                        "The held cast is closed",
                        "Mira challenges Orin at 2 power a round",
                        "Orin declines the challenge",
                        "Power Projection: Mira against Orin, at 2 power a round",
                        "Orin feels for Ward at 3 m",
                        "Orin identifies Ward",
                        "Orin dispels Ward",
                        "The effect Ward is added",
                        "The effect Ward is ended",
                        "Orin joins the scene",
                        "Orin leaves the scene",
                        "Orin is changed",
                        "Orin regains up to 2 power");
    }
}
