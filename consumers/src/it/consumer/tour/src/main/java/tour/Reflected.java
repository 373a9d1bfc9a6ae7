package tour;

import static tour.Tour.check;
import static tour.Tour.get;
import static tour.Tour.say;

import dev.spellwright.core.Game;
import dev.spellwright.core.GameRules;
import dev.spellwright.core.Side;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.json.Document;
import dev.spellwright.json.JsonFormat;
import io.vavr.collection.List;
import io.vavr.control.Option;
import tour.saved.Party;

/** Saves and loads a host's records by reflection. */
public final class Reflected {
    private Reflected() {}

    public static void main(String[] args) {
        var rules = GameRules.of("Quest", Party.class);
        var format = JsonFormat.fudge().with(rules);
        var party = new Party(
                List.of(new Party.Hero("Ada", 10, Party.Stance.ON_GUARD)),
                Option.some(new Party.Blessing(3)),
                Side.SECOND);
        var game = Game.of(Fudge.standard(), FudgeScene.of(), Dice.seeded(1)).with(rules, party);

        String saved = format.write(game).text();
        say(saved);
        String withoutDefaults = saved.replace("\"hitPoints\": 10,", "");
        check(!withoutDefaults.equals(saved), "A key has lost its name");
        check(get(format.readGame(Document.json(withoutDefaults))).equals(game), "A save loads differently");
    }
}
