package dev.spellwright.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.fudge.FudgeCast;
import dev.spellwright.fudge.FudgeGenerator;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Trait;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.duel.PowerProjection;
import dev.spellwright.fudge.effects.AddEffect;
import dev.spellwright.fudge.effects.Detect;
import dev.spellwright.fudge.effects.Dispel;
import dev.spellwright.fudge.effects.Effect;
import dev.spellwright.fudge.effects.Identify;
import dev.spellwright.fudge.memory.Memorize;
import org.junit.jupiter.api.Test;

class FudgeFormatTest extends FormatLaws<FudgeScene> {
    FudgeFormatTest() {
        super(new FudgeGenerator(), JsonFormat.fudge());
    }

    @Test
    void whatAFileLeavesOutIsWhatJavaLeavesOut() {
        Scenario<FudgeScene> scenario =
                JsonFormat.fudge().readScenario(Document.yaml("""
                system: Fudge
                spells: [{ name: Ward, power: 2, complexity: Fair }]
                actions:
                  - { action: cast, caster: A, spell: Ward, counters: [{ counterer: B }] }
                  - { action: craft, caster: A, spell: Ward, pace: one turn, turns: 3 }
                  - { action: craft, caster: A, spell: Ward, adjustments: { modifiers: [{ why: Focus, amount: 2 }] } }
                  - { action: memorize, caster: A, spell: Ward, device: ring }
                  - { action: add effect, effect: { spell: Ward } }
                  - { action: detect, caster: A, magic: Ward, metres: 4 }
                  - { action: identify, caster: A, magic: Ward }
                  - { action: dispel, caster: A, effect: Ward }
                  - { action: power projection, challenger: A, rival: B, powerPerRound: 1 }
                """)).get();

        assertThat(scenario.actions())
                .containsExactly(
                        FudgeCast.of("A", "Ward").withCounter(Counterspell.by("B")),
                        Craft.of("A", "Ward").withTurns(3).oneTurn(),
                        Craft.of("A", "Ward").withModifier("Focus", 2),
                        Memorize.of("A", "Ward", "ring"),
                        AddEffect.of(Effect.of(FudgeSpell.of("Ward", 2, Trait.FAIR))),
                        Detect.of("A", "Ward", 4),
                        Identify.of("A", "Ward"),
                        Dispel.of("A", "Ward"),
                        PowerProjection.of("A", "B", 1));
    }
}
