package dev.spellwright.duel;

import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.bluvardy.BluvardyCast;
import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.bluvardy.CasterClass;
import dev.spellwright.core.Game;
import dev.spellwright.core.Side;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.Policy;
import dev.spellwright.core.search.Match;
import dev.spellwright.core.search.MatchResult;
import dev.spellwright.core.search.Solver;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Two Magic Users of level 6 with Intelligence 16, over 12 rounds. */
class MeasuredDuelsTest {
    private static Game<BluvardyScene> between(int hitPoints, int mana, String... spells) {
        Duel duel = Duel.of(Duelist.of("Ash", Side.FIRST, hitPoints), Duelist.of("Bryn", Side.SECOND, hitPoints))
                .withRounds(12);
        Seq<BluvardySpell> known = List.of(spells).map(spell -> BluvardySpell.of(spell, spell.charAt(0) - '0'));
        for (String spell : spells) {
            duel = duel.withSpell(spell, spell.substring(2));
        }
        var scene = BluvardyScene.of(List.of("Ash", "Bryn")
                .map(name -> BluvardyCaster.builder()
                        .name(name)
                        .casterClass(CasterClass.MAGIC_USER)
                        .level(6)
                        .intelligence(16)
                        .mana(mana)
                        .knows(known)
                        .build()));
        return accepted(duel.start(Bluvardy.standard(), scene, Dice.scripted()));
    }

    @Test
    void theSluggingMatchIsExactWithinTheDefaultLimit() {
        Policy<BluvardyScene> slug =
                (game, step) -> Duel.mover(game).map(mover -> BluvardyCast.of(mover.name(), "2 damage 2d6+1", ""));

        MatchResult result = accepted(Match.of(Duel.playable(), between(60, 48, "2 damage 2d6+1"), slug, slug)
                .play());

        assertThat(result).isInstanceOf(MatchResult.Exact.class);
        assertThat(result.wins().value()).isCloseTo(0.503531125, within(5e-10));
    }

    @Test
    @Tag("slow")
    void theReferenceDuelIsSolvedWithinTheSolversDefaultLimits() {
        var game = between(30, 24, "1 damage 1d6", "2 damage 2d6+1", "3 damage 3d8", "1 heal 1d8");

        assertThat(accepted(Solver.of(Duel.<BluvardyScene>playable()).solve(game))
                        .score())
                .isCloseTo(0.569946555, within(5e-10));
    }
}
