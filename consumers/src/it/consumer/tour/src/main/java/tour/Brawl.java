package tour;

import static dev.spellwright.json.Shape.INT;
import static tour.Tour.get;
import static tour.Tour.say;

import dev.spellwright.core.Cast;
import dev.spellwright.core.Game;
import dev.spellwright.core.GameRules;
import dev.spellwright.core.HostAction;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Table;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.odds.Policy;
import dev.spellwright.core.odds.Study;
import dev.spellwright.core.simulation.Simulation;
import dev.spellwright.json.JsonFormats;
import dev.spellwright.json.RulesFormat;
import dev.spellwright.json.Shape;
import dev.spellwright.json.Union;
import io.vavr.control.Option;

/** A host's game around any system, with a format that is stated and so needs no reflection. */
final class Brawl {
    record Foe(int hp) {}

    record Punch(int bonus) implements HostAction {
        @Override
        public String describe() {
            return "A punch";
        }
    }

    private static final DiceExpression DAMAGE = get(DiceExpression.parse("2d4"));

    static final GameRules<Foe> RULES = GameRules.of("Brawl", Foe.class)
            .onHit((table, hit) -> hurt(table, 0))
            .action(Punch.class, (table, punch) -> hurt(table, punch.bonus()));

    static final RulesFormat<Foe> FORMAT = RulesFormat.of(RULES, Shape.of(Foe::new, INT.key("hp", Foe::hp)))
            .withActions(Union.actions()
                    .with("punch", Punch.class, Shape.of(Punch::new, INT.key("bonus", Punch::bonus))));

    private Brawl() {}

    private static Outcome hurt(Table<Foe> table, int bonus) {
        table.set(new Foe(table.state().hp() - bonus - table.roll("Zoë", "damage", DAMAGE)));
        return Outcome.SUCCESS;
    }

    static <S extends Scene> void play(Game<S> bare, JsonFormats formats) {
        Game<S> game = bare.with(RULES, new Foe(12));
        Cast cast =
                Cast.of("Zoë", "Spark").at("玄").saying("Spark of marsh and glow of mire / lend my hand a little fire");
        Policy<S> policy = (now, step) -> Option.some(step == 0 ? now.system().actionFor(cast) : new Punch(1));
        var wins =
                Study.of(game, policy, 2).lastGame(last -> last.state(Foe.class).hp() <= 0);
        say(get(wins.odds()));
        say(get(Simulation.of(wins).run(1, 200)));

        Game<S> after = get(get(game.cast(cast)).game().play(new Punch(1))).game();
        say(after.state(Foe.class).hp() + " hit points are left.");
        say(formats.formatOf(after).write(new Punch(1)).text());
        Tour.saveAndLoad(after);
    }
}
