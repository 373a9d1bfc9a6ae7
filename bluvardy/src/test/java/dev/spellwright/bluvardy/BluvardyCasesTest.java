package dev.spellwright.bluvardy;

import static dev.spellwright.bluvardy.Table.RULES;
import static dev.spellwright.bluvardy.Table.cast;
import static dev.spellwright.bluvardy.Table.game;
import static dev.spellwright.bluvardy.Table.verse;
import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.bluvardy.gear.Attire;
import dev.spellwright.bluvardy.gear.Gear;
import dev.spellwright.bluvardy.gear.Metal;
import dev.spellwright.cases.CaseTable;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Game;
import dev.spellwright.core.Preview;
import dev.spellwright.core.Resource;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("cases")
class BluvardyCasesTest {
    @Test
    void bluvardyCasts() {
        CaseTable.load("bluvardy-casts").checkEach(row -> {
            BluvardySpell spell = BluvardySpell.of("Spell", row.number("spellLevel"));
            Bluvardy rules = RULES.withSkycladDiscount(SkycladDiscount.valueOf("PER_" + constant(row, "skycladPer")));
            Game<BluvardyScene> game = game(rules, caster(row).withSpell(spell));
            BluvardyCast cast = saying(row, spell.linesNeeded());
            if (row.text("lines").equals("refused")) {
                refused(game.preview(cast), BluvardyReason.SPELL_TOO_HIGH);
                refused(game.play(cast), BluvardyReason.SPELL_TOO_HIGH);
                assertThat(List.of("target", "cost", "chance").map(row::text)).containsOnly("refused");
                return;
            }
            Preview preview = accepted(game.preview(cast));
            CastResult result = cast(game, cast);
            assertThat(spell.linesNeeded()).isEqualTo(row.number("lines"));
            refused(game.play(saying(row, row.number("lines") - 2)), BluvardyReason.VERSE_TOO_SHORT);
            assertThat(result.checks().single().target()).isEqualTo(row.number("target"));
            assertThat(result.cost().total(Resource.MANA)).isEqualTo(row.number("cost"));
            assertThat(preview.cost()).isEqualTo(result.cost());
            assertThat(preview.chance()).hasToString(row.text("chance"));
        });
    }

    private static BluvardyCast saying(CaseTable.Row row, int lines) {
        return BluvardyCast.of("Caster", "Spell", verse(lines))
                .withModifier(row.number("gmModifier"))
                .withCostAdjustment(row.number("costAdjustment"));
    }

    private static BluvardyCaster caster(CaseTable.Row row) {
        List<Metal> weapons = row.has("weapons")
                ? List.of(row.text("weapons").split("\\+", -1)).map(BluvardyCasesTest::weapon)
                : List.empty();
        List<Metal> carried = row.yes("otherMetal") ? weapons.append(Metal.OBJECT) : weapons;
        return BluvardyCaster.builder()
                .name("Caster")
                .casterClass(CasterClass.valueOf(constant(row, "class")))
                .level(row.number("level"))
                .intelligence(row.number("intelligence"))
                .wisdom(row.number("wisdom"))
                .quarters(row.number("quarters"))
                .highestSpellLevel(Option.when(row.has("highestSpellLevel"), () -> row.number("highestSpellLevel")))
                .gear(Gear.of(attire(row)).withCarried(carried).withUsuallyCarriesMetal(row.yes("usuallyCarriesMetal")))
                .mana(BluvardyCaster.MAX_MANA)
                .build();
    }

    private static Metal weapon(String name) {
        if (name.startsWith("mithril-")) {
            return Metal.MITHRIL;
        }
        return name.equals("silver-dagger") ? Metal.SILVER_DAGGER : Metal.WEAPON;
    }

    private static Attire attire(CaseTable.Row row) {
        if (row.text("armor").equals("none")) {
            return row.yes("skyclad") ? Attire.SKYCLAD : Attire.CLOTHES;
        }
        return row.yes("mithrilArmor") ? Attire.MITHRIL : Attire.valueOf(constant(row, "armor"));
    }

    private static String constant(CaseTable.Row row, String column) {
        return row.text(column).toUpperCase(Locale.ROOT).replace('-', '_');
    }
}
