package dev.spellwright.bluvardy;

import static dev.spellwright.bluvardy.Table.game;
import static dev.spellwright.bluvardy.Table.ysolde;
import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Action;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Game;
import dev.spellwright.core.Move;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.Step;
import org.junit.jupiter.api.Test;

class SessionTest {
    private static String told(Game<BluvardyScene> game, BluvardyAction<Result> action) {
        return action.summary() + ": " + accepted(game.play(action)).result().summary();
    }

    @Test
    void b2ManaIsRestoredUpToTheMaximum() {
        Game<BluvardyScene> game = game(ysolde().withMana(90));
        assertThat(told(game, Restore.of("Ysolde", 4)))
                .isEqualTo("Ysolde regains up to 4 mana: Ysolde regains 4 mana and has 94.");
        Step<BluvardyScene, Result> step = accepted(game.play(Restore.of("ysolde", BluvardyCaster.MAX_MANA)));
        assertThat(step.game().scene()).isEqualTo(BluvardyScene.of(ysolde()));
        assertThat(step.result().cost()).isEqualTo(Cost.of("Ysolde", Resource.MANA, -10, "restored"));
        refused(game.play(Restore.of("Anselm", 1)), CoreReason.UNKNOWN_CASTER);
    }

    @Test
    void castersJoinLeaveAndChange() {
        assertThat(told(game(), Join.of(ysolde()))).isEqualTo("Ysolde joins the scene: Ysolde joins the scene.");
        assertThat(told(game(ysolde()), Leave.of("Ysolde")))
                .isEqualTo("Ysolde leaves the scene: Ysolde leaves the scene.");
        assertThat(told(game(ysolde()), Edit.of(ysolde().withLevel(3))))
                .isEqualTo("Ysolde is changed: Ysolde is changed.");
    }

    @Test
    void theOnlyListedMoveIsANewSession() {
        assertThat(game(ysolde()).moves("Ysolde").map(Move::summary)).containsExactly("Start a new session");
        assertThat(game(ysolde()).moves("Anselm")).isEmpty();
        assertThat(told(game(), NewSession.of())).endsWith("A new session starts, and every couplet is fresh again.");
    }

    @Test
    void anotherSystemsActionIsRefused() {
        Action<BluvardyScene, Result> foreign = () -> "Tap a land";
        assertThat(refused(game().play(foreign), CoreReason.FOREIGN_ACTION).message())
                .startsWith("Bluvardy has no");
    }
}
