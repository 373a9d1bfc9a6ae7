package tour;

import static tour.Tour.get;
import static tour.Tour.say;

import dev.spellwright.core.Game;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Side;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.odds.WorkLimit;
import dev.spellwright.core.search.Opponent;
import dev.spellwright.duel.Duel;
import dev.spellwright.duel.Duelist;
import dev.spellwright.json.Scenario;

/** The ready-made duel, with the computer on both sides. */
final class Duels {
    private Duels() {}

    static <S extends Scene> void play(Scenario<S> scenario) {
        Duel duel = Duel.of(Duelist.of("Zoë", Side.FIRST, 9), Duelist.of("玄", Side.SECOND, 9))
                .withSpell("Spark", "damage 2d4")
                .withRounds(3);
        Game<S> game = get(duel.start(scenario.system(), scenario.scene(), Dice.seeded(2)));
        var computer = Opponent.of(Duel.<S>playable()).withBudget(new WorkLimit(200_000));
        while (Duel.mover(game).isDefined()) {
            var step = get(game.play(computer.choose(game).get()));
            say(step.result().summary());
            game = step.game();
        }
        say(Duel.winner(game));
    }
}
