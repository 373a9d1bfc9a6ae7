package dev.spellwright.json;

import static dev.spellwright.json.Shape.INT;
import static dev.spellwright.json.Shape.TEXT;
import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Caster;
import dev.spellwright.core.Named;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Spell;
import dev.spellwright.core.rules.Require;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Trait;
import dev.spellwright.planeswalker.PlaneswalkerSpell;
import dev.spellwright.planeswalker.mana.Color;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

/** A host's file and spreadsheet, made of a system's shapes and keys of its own. */
class OwnFileTest {
    private record Attack(Spell spell, Option<String> damage) implements Named {
        @Override
        public String name() {
            return spell.name();
        }
    }

    private record Fighter(Caster caster, int hp) {
        Fighter {
            Require.range("hp", hp, 1, 99);
        }
    }

    private record Bout(String system, Roster<Attack> attacks, Seq<Fighter> fighters) {}

    private static Shape<Attack> attack(JsonFormat<?> format) {
        return Shape.of(Attack::new, format.spell().inline(Attack::spell), TEXT.optional("damage", Attack::damage));
    }

    private static Shape<Bout> bout(JsonFormat<?> format) {
        Shape<Fighter> fighter =
                Shape.of(Fighter::new, format.caster().inline(Fighter::caster), INT.key("hp", Fighter::hp, 20));
        return Shape.of(
                Bout::new,
                TEXT.key("system", Bout::system),
                Shape.listing(attack(format), Attack::spell).key("spells", Bout::attacks),
                fighter.list().key("casters", Bout::fighters));
    }

    private static final JsonFormat<?> FUDGE = JsonFormat.fudge();
    private static final FudgeSpell DART = FudgeSpell.of("Dart", 2, Trait.FAIR);

    private static final String BOUT = """
            casters:
              - {name: Mira, hp: 12, spells: [dart]}
            spells:
              - {name: Dart, power: 2, complexity: Fair, damage: 1d6}
            system: Fudge
            """;

    @Test
    void ownKeysStandAmongTheSystems() {
        Bout bout = accepted(JsonFormats.standard().read(Document.yaml(BOUT), OwnFileTest::bout));

        assertThat(bout.attacks).containsExactly(new Attack(DART, Option.some("1d6")));
        assertThat(bout.fighters.single().hp).isEqualTo(12);
        assertThat(bout.fighters.single().caster.spells().get("Dart")).isEqualTo(DART);
        assertThat(accepted(FUDGE.read(FUDGE.write(bout, bout(FUDGE)), bout(FUDGE))))
                .isEqualTo(bout);
    }

    @Test
    void faultsInEitherKindOfKeyHaveTheirPaths() {
        assertThat(refused(FUDGE.read(Document.yaml(BOUT.replace("12", "0")), bout(FUDGE)), JsonReason.IMPOSSIBLE_VALUE)
                        .message())
                .contains("line 2, at $.casters[0].hp");
        assertThat(refused(
                                FUDGE.read(Document.yaml(BOUT.replace("power", "powr")), bout(FUDGE)),
                                JsonReason.UNKNOWN_KEY)
                        .message())
                .contains("line 4, at $.spells[0].powr", "name, power,", "data, damage");
    }

    @Test
    void aSpellGoesToCellsAndBack() {
        Attack dart = new Attack(DART.withData("a.b", "x, y"), Option.some("1d6"));

        var cells = FUDGE.writeCells(dart, attack(FUDGE));

        assertThat(cells.toJavaMap()).containsEntry("complexity", "Fair").containsEntry("data.a.b", "x, y");
        assertThat(accepted(FUDGE.readCells("a.csv", 2, cells, attack(FUDGE)))).isEqualTo(dart);
    }

    @Test
    void cellsMayBeEmptyOrLists() {
        var format = JsonFormat.planeswalker();
        var cells = LinkedHashMap.of("NAME", "Charge", "Cost", "4", "colors", "Red, w,", "damage", "\u00a0");

        assertThat(accepted(format.readCells("a.csv", 2, cells, attack(format))))
                .isEqualTo(new Attack(PlaneswalkerSpell.of("Charge", 4, Color.RED, Color.WHITE), Option.none()));
    }

    @Test
    void everyFaultyCellGivesItsRowAndColumn() {
        var cells = LinkedHashMap.of("name", "Dart", "power", "two", "complexity", "Grate");

        assertThat(Faults.in(FUDGE.readCells("a.csv", 7, cells, attack(FUDGE)).getLeft())
                        .map(Refusal::message)
                        .map(message -> message.substring(0, message.indexOf(':'))))
                .containsExactly("a.csv, line 7, at $.power", "a.csv, line 7, at $.complexity");
    }
}
