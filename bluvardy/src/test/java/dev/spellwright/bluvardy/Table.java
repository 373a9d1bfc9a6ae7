package dev.spellwright.bluvardy;

import static dev.spellwright.testkit.Refusals.accepted;

import dev.spellwright.core.CastResult;
import dev.spellwright.core.Game;
import dev.spellwright.core.dice.Dice;
import io.vavr.collection.List;

/** The caster, spells and verses that the examples share. */
final class Table {
    static final Bluvardy RULES = Bluvardy.standard();
    static final String COUPLET = "Out of night\nkindle light";
    static final BluvardyCast LIGHT = BluvardyCast.of("Ysolde", "Level 1", COUPLET);

    private Table() {}

    /** A second-level Magic User with Intelligence 15 and two quarters, who knows a spell of each level to 9. */
    static BluvardyCaster ysolde() {
        return BluvardyCaster.builder()
                .name("Ysolde")
                .casterClass(CasterClass.MAGIC_USER)
                .level(2)
                .intelligence(15)
                .wisdom(8)
                .quarters(2)
                .mana(100)
                .knows(List.rangeClosed(1, 9).map(level -> BluvardySpell.of("Level " + level, level)))
                .build();
    }

    /** A game whose dice show 1 for as long as any example needs. */
    static Game<BluvardyScene> game(Bluvardy rules, BluvardyCaster... casters) {
        return Game.of(rules, BluvardyScene.of(casters), Dice.scripted(List.fill(9, 1)));
    }

    static Game<BluvardyScene> game(BluvardyCaster... casters) {
        return game(RULES, casters);
    }

    /** A verse of so many lines, in couplets that all differ. */
    static String verse(int lines) {
        return List.range(0, lines)
                .map(line -> line + (line % 2 == 0 ? " night" : " light"))
                .mkString("\n");
    }

    /** Ysolde's cast of the spell of a level, with a verse just long enough. */
    static BluvardyCast spell(int level) {
        return BluvardyCast.of("Ysolde", "Level " + level, verse(level + level % 2));
    }

    static CastResult cast(Game<BluvardyScene> game, BluvardyCast cast) {
        return accepted(game.play(cast)).result();
    }
}
