package dev.spellwright.benchmarks;

import static dev.spellwright.planeswalker.mana.Color.BLACK;
import static dev.spellwright.planeswalker.mana.Color.RED;
import static dev.spellwright.planeswalker.mana.Color.WHITE;

import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.bluvardy.CasterClass;
import dev.spellwright.core.Cast;
import dev.spellwright.core.Game;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Trait;
import dev.spellwright.planeswalker.AddMana;
import dev.spellwright.planeswalker.Planeswalker;
import dev.spellwright.planeswalker.PlaneswalkerCaster;
import dev.spellwright.planeswalker.PlaneswalkerScene;
import dev.spellwright.planeswalker.PlaneswalkerSpell;
import dev.spellwright.planeswalker.StartCombat;
import dev.spellwright.planeswalker.mana.Mana;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/**
 * A game that is ready for some casts, any of which can be played first. The caster and spell stand in the middle of
 * their lists, and are named by strings of their own, as a player's would be.
 */
record Table(Game<?> game, Seq<Cast> casts) {
    static final int PLENTY = 1_000_000;
    /** Enough different couplets that the branch predictor learns none by heart. */
    private static final int VERSES = 64;

    private static final Seq<String> RHYMES = Vector.of(
            "night,\nkindle now a little light",
            "stone,\nleave me not to stand alone",
            "fire,\nlift the flame a little higher",
            "rain,\nmake the broken whole again",
            "deep,\nlay my enemy to sleep",
            "cold,\nturn the leaden coin to gold",
            "motion,\nstill the waters of the ocean",
            "air,\nshow me what is hiding there");

    /** Reads "system casters spells verses", where the numbers may be left off the end. */
    static Table of(String description) {
        String[] words = description.split(" ", -1);
        int casters = words.length > 1 ? Integer.parseInt(words[1]) : 2;
        int spells = words.length > 2 ? Integer.parseInt(words[2]) : 1;
        int verses = words.length > 3 ? Integer.parseInt(words[3]) : 0;
        return switch (words[0]) {
            case "bluvardy" -> bluvardy(casters, spells, verses);
            case "fudge" -> fudge(casters, spells, true);
            case "crafted" -> fudge(casters, spells, false);
            case "planeswalker" -> planeswalker(casters, spells);
            default -> throw new IllegalArgumentException(description);
        };
    }

    private static Table bluvardy(int casters, int spells, int verses) {
        var book = Vector.tabulate(spells, i -> BluvardySpell.of(spell(i), 1));
        var scene = BluvardyScene.of(Vector.tabulate(
                casters,
                i -> BluvardyCaster.builder()
                        .name(caster(i))
                        .casterClass(CasterClass.MAGIC_USER)
                        .intelligence(15)
                        .mana(PLENTY)
                        .knows(book)
                        .build()));
        Game<BluvardyScene> game = Game.of(Bluvardy.standard(), scene, Dice.seeded(1));
        Cast cast = middle(casters, spells);
        for (int i = 0; i < verses; i++) {
            game = game.cast(cast.saying(verse(VERSES + i))).get().game();
        }
        return new Table(game, Vector.tabulate(VERSES, i -> cast.saying(verse(i))));
    }

    private static Table fudge(int casters, int spells, boolean memorized) {
        var book = Vector.tabulate(spells, i -> FudgeSpell.of(spell(i), memorized ? 3 : 6, Trait.FAIR));
        var scene = FudgeScene.of(Vector.tabulate(casters, i -> {
            var builder = FudgeCaster.builder()
                    .name(caster(i))
                    .reasoning(Trait.GOOD)
                    .magic(Trait.GOOD)
                    .skill(Trait.GOOD)
                    .power(PLENTY)
                    .knows(book);
            return (memorized ? builder.memorized(spell(spells / 2), "pebble") : builder).build();
        }));
        return new Table(Game.of(Fudge.standard(), scene, Dice.seeded(1)), Vector.of(middle(casters, spells)));
    }

    private static Table planeswalker(int casters, int spells) {
        // Only the top of a list is sure to be prepared.
        var book = Vector.tabulate(spells, i -> PlaneswalkerSpell.of(spell(i), "{2}{W}{B}{R}"))
                .rotateLeft(spells / 2);
        var all = Vector.tabulate(
                casters,
                i -> PlaneswalkerCaster.builder()
                        .name(caster(i))
                        .will(3)
                        .colors(WHITE, BLACK, RED)
                        .knows(book)
                        .build());
        Cast cast = middle(casters, spells);
        var game = Game.of(Planeswalker.standard(), PlaneswalkerScene.of(all), Dice.seeded(1))
                .play(StartCombat.of(all.map(PlaneswalkerCaster::name).rotateLeft(casters / 2)))
                .flatMap(step -> step.game().play(AddMana.of(cast.caster(), Mana.of(WHITE, WHITE, BLACK, RED, RED))))
                .get()
                .game();
        return new Table(game, Vector.of(cast));
    }

    static String verse(int number) {
        return "Out# of# shadow#, out# of# ".replace("#", Integer.toString(number))
                + RHYMES.get(number % RHYMES.size());
    }

    private static Cast middle(int casters, int spells) {
        return Cast.of(caster(casters / 2), spell(spells / 2));
    }

    private static String caster(int number) {
        return "Caster " + number;
    }

    private static String spell(int number) {
        return "Spell " + number;
    }
}
