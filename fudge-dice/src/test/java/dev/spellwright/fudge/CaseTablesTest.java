package dev.spellwright.fudge;

import static dev.spellwright.fudge.Table.BOLT;
import static dev.spellwright.fudge.Trait.FAIR;
import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.cases.CaseTable;
import dev.spellwright.core.Game;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Preview;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Distribution;
import dev.spellwright.core.odds.Policy;
import dev.spellwright.core.odds.Study;
import dev.spellwright.core.odds.WorkLimit;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.crafting.Crafting;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.duel.PowerProjection;
import io.vavr.collection.List;
import io.vavr.control.Option;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("cases")
class CaseTablesTest {
    private static FudgeCaster.Builder caster(String name, int affinity) {
        return FudgeCaster.builder()
                .name(name)
                .power(1000)
                .affinity(Option.when(affinity != 0, affinity > 0 ? SpellType.FIRE : SpellType.WATER));
    }

    private static Trait trait(CaseTable.Row row, String column) {
        return Trait.of(row.number(column));
    }

    /** Plays one turn after another until it is decided, through the general many-step odds. */
    private static Distribution<Outcome> lastOutcome(FudgeScene scene, Policy<FudgeScene> policy, int horizon) {
        return accepted(Study.of(Fudge.standard(), scene, policy, horizon)
                .tracking(Outcome.UNDER_WAY, (before, result) -> result.outcome())
                .odds(WorkLimit.DEFAULT.times(30)));
    }

    @Test
    void fudgeCasts() {
        CaseTable.load("fudge-casts").checkEach(row -> {
            FudgeSpell spell = BOLT.withType(SpellType.FIRE).withDifficulty(trait(row, "difficulty"));
            FudgeScene scene = FudgeScene.of(caster("A", row.number("affinity"))
                    .magic(trait(row, "magic"))
                    .willpower(trait(row, "willpower"))
                    .knows(spell)
                    .build()
                    .withCrafting(Option.some(new Crafting("Bolt", spell.power()))));
            FudgeCast cast = FudgeCast.of("A", "Bolt");
            if (row.has("resistance")) {
                cast = cast.against("T", trait(row, "resistance"));
            }
            if (row.has("counterMagic")) {
                FudgeCaster.Builder counterer = caster("B", row.number("counterAffinity"))
                        .magic(trait(row, "counterMagic"))
                        .knows(spell);
                scene = scene.withCaster(
                        (row.yes("counterMemorized") ? counterer.memorized("Bolt", "ring") : counterer).build());
                cast = cast.withCounter(
                        row.yes("doubled") ? Counterspell.by("B").doubled() : Counterspell.by("B"));
            }
            Game<FudgeScene> game = Game.of(Fudge.standard(), scene, Dice.seeded(1));
            Preview preview = accepted(game.preview(cast));
            for (Outcome outcome : List.of(Outcome.SUCCESS, Outcome.FAILURE, Outcome.BACKFIRE, Outcome.COUNTERED)) {
                assertThat(preview.chanceOf(outcome)).as(outcome.summary()).hasToString(row.text(outcome.summary()));
            }
            Distribution<Boolean> stunned = accepted(game.odds(
                    cast,
                    change -> change.result().outcome() == Outcome.COUNTERED
                            && change.scene().casters().get("A").stunned()));
            assertThat(stunned.chanceOf(true)).hasToString(row.text("stunnedByCounter"));
        });
    }

    @Test
    void fudgeCrafting() {
        CaseTable.load("fudge-crafting").checkEach(row -> {
            FudgeSpell spell = FudgeSpell.of("Bolt", row.number("power"), trait(row, "complexity"))
                    .withType(SpellType.FIRE);
            FudgeScene scene = FudgeScene.of(caster("A", row.number("affinity"))
                    .magic(FAIR)
                    .skill(trait(row, "skill"))
                    .knows(spell)
                    .build());
            Policy<FudgeScene> policy = Policy.repeating(Craft.of("A", "Bolt").oneTurn());
            assertThat(lastOutcome(scene, policy, row.number("turns")).chanceOf(Outcome.SUCCESS))
                    .hasToString(row.text("done"));
        });
    }

    @Test
    void fudgeProjection() {
        CaseTable.load("fudge-projection").checkEach(row -> {
            FudgeScene scene = FudgeScene.of(List.of("A", "B")
                    .map(name -> caster(name, 0)
                            .magic(trait(row, "magic" + name))
                            .power(row.number("power" + name))
                            .build()));
            PowerProjection round =
                    PowerProjection.of("A", "B", row.number("stake")).oneTurn();
            Policy<FudgeScene> policy = (game, step) ->
                    Option.when(step == 0 || !game.scene().contests().isEmpty(), round);
            Distribution<Outcome> ends = lastOutcome(scene, policy, row.number("powerA"));
            assertThat(ends.chanceOf(Outcome.SUCCESS)).hasToString(row.text("aWins"));
            assertThat(ends.chanceOf(Outcome.FAILURE)).hasToString(row.text("bWins"));
            assertThat(ends.chanceOf(Outcome.DRAW)).hasToString(row.text("draw"));
        });
    }
}
