package dev.spellwright.benchmarks;

import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.bluvardy.CasterClass;
import dev.spellwright.core.Game;
import dev.spellwright.core.Side;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.duel.Duel;
import dev.spellwright.duel.Duelist;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Duels of 12 rounds between two Bluvardy Magic Users of level 6 with Intelligence 16. */
final class MeasuredDuels {
    static final int ROUNDS = 12;
    static final String SLUG = "2 damage 2d6+1";

    private MeasuredDuels() {}

    static Game<BluvardyScene> sluggingMatch() {
        return between(60, 48, List.of(SLUG));
    }

    static Game<BluvardyScene> reference() {
        return between(30, 24, List.of("1 damage 1d6", SLUG, "3 damage 3d8", "1 heal 1d8"));
    }

    /** Each spell is named by its level and then its effect. */
    private static Game<BluvardyScene> between(int hitPoints, int mana, Seq<String> spells) {
        Duel duel = spells.foldLeft(
                Duel.of(Duelist.of("Ash", Side.FIRST, hitPoints), Duelist.of("Bryn", Side.SECOND, hitPoints))
                        .withRounds(ROUNDS),
                (terms, spell) -> terms.withSpell(spell, spell.substring(2)));
        var scene = BluvardyScene.of(List.of("Ash", "Bryn")
                .map(name -> BluvardyCaster.builder()
                        .name(name)
                        .casterClass(CasterClass.MAGIC_USER)
                        .level(6)
                        .intelligence(16)
                        .mana(mana)
                        .knows(spells.map(spell -> BluvardySpell.of(spell, spell.charAt(0) - '0')))
                        .build()));
        return duel.start(Bluvardy.standard(), scene, Dice.seeded(1)).get();
    }

    /** Both sides of a comparison must find the known answer, or they did not do the same work. */
    static double checked(double found, double known) {
        if (Math.abs(found - known) > 1e-6) {
            throw new IllegalStateException("Found " + found + " and not " + known);
        }
        return found;
    }
}
