package dev.spellwright.bluvardy;

import static dev.spellwright.bluvardy.Table.COUPLET;
import static dev.spellwright.bluvardy.Table.LIGHT;
import static dev.spellwright.bluvardy.Table.RULES;
import static dev.spellwright.bluvardy.Table.cast;
import static dev.spellwright.bluvardy.Table.game;
import static dev.spellwright.bluvardy.Table.spell;
import static dev.spellwright.bluvardy.Table.ysolde;
import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.bluvardy.gear.Attire;
import dev.spellwright.bluvardy.gear.Gear;
import dev.spellwright.bluvardy.gear.Metal;
import dev.spellwright.core.Cast;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Check;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Drain;
import dev.spellwright.core.Refill;
import dev.spellwright.core.Resource;
import dev.spellwright.core.SceneEvent;
import dev.spellwright.core.rules.Change;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a host can do in any system, as Bluvardy takes it. */
class SharedActionsTest {
    @Test
    void b4ANamedModifierComesBeforeTheCapAndTheHalving() {
        Check check = cast(game(ysolde()), spell(2).withModifier(1).withModifier("Focus", 5))
                .checks()
                .single();
        assertThat(check.modifiers().map(Check.Modifier::describe))
                .containsExactly(
                        "prime requisite +15",
                        "quarters +4",
                        "spell level -2",
                        "verse +1",
                        "Focus +5",
                        "overcasting -14");
        assertThat(check.target()).isEqualTo(9);
    }

    @Test
    void b17ANamedDiscountComesBeforeTheMinimumAndTheDoubling() {
        Cast cheap = Cast.of("Ysolde", "Level 2")
                .saying(COUPLET)
                .withCostChange("Ley line", -9)
                .withCostChange("Curse", 2);
        assertThat(accepted(game(ysolde()).cast(cheap))
                        .result()
                        .cost()
                        .items()
                        .map(item -> item.why() + " " + item.amount()))
                .containsExactly("spell level 4", "Ley line -9", "Curse 2", "minimum 4", "overcasting 1");
        accepted(game(ysolde().withMana(1)).play(LIGHT.withCostChange("Ley line", -1)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n\t\u00A0"})
    void aCastWithNoVerseCanBeSupposedAndUsesUpNoCouplet(String blank) {
        BluvardyScene scene = BluvardyScene.of(ysolde());
        BluvardyCast silent = LIGHT.saying(blank);
        Change<BluvardyScene, CastResult> supposed =
                accepted(RULES.suppose(scene, silent)).run((who, why, pool) -> 1);

        assertThat(silent.needsWords()).isTrue();
        refused(game(ysolde()).play(silent), BluvardyReason.VERSE_TOO_SHORT);
        assertThat(supposed.result()).isEqualTo(cast(game(ysolde()), silent.saying(COUPLET)));
        assertThat(supposed.scene()).isEqualTo(BluvardyScene.of(ysolde().withMana(98)));
    }

    @Test
    void supposingSkipsNoOtherRule() {
        refused(RULES.suppose(BluvardyScene.of(ysolde().withMana(1)), LIGHT.saying("")), CoreReason.NOT_ENOUGH);
        refused(RULES.suppose(BluvardyScene.of(ysolde()), spell(3).saying("")), BluvardyReason.SPELL_TOO_HIGH);
        refused(RULES.suppose(BluvardyScene.of(ysolde()), LIGHT.saying("a cat / a dog")), BluvardyReason.NO_RHYME);
    }

    @Test
    void b2ManaIsRefilledAndDrainedAsFarAsItGoes() {
        var full = accepted(game(ysolde().withMana(90)).play(Refill.of("ysolde", 50)));
        assertThat(full.game().scene()).isEqualTo(BluvardyScene.of(ysolde()));
        var dry = accepted(full.game().play(Drain.of("ysolde", 500)));
        assertThat(dry.game().scene()).isEqualTo(BluvardyScene.of(ysolde().withMana(0)));
        assertThat(dry.result().events()).containsExactly(new SceneEvent.Drained("Ysolde", 100, Resource.MANA));
        assertThat(dry.result().cost().total(Resource.MANA)).isEqualTo(100);
        refused(game().play(Drain.of("Ysolde", 1)), CoreReason.UNKNOWN_CASTER);
    }

    @Test
    void aScenesPartsCountSpellsNotesAndMetal() {
        BluvardyCaster laden =
                ysolde().withData("id", "1").withGear(Gear.of(Attire.CLOTHES, Metal.OBJECT, Metal.WEAPON));
        assertThat(BluvardyScene.of(laden).parts()).isEqualTo(1 + 9 + 1 + 2);
    }
}
