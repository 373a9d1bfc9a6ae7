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
import dev.spellwright.duel.DuelFile;
import dev.spellwright.duel.Duelist;
import dev.spellwright.duel.SpellSheet;
import dev.spellwright.duel.balance.Balance;
import dev.spellwright.duel.balance.BalanceReport;
import dev.spellwright.json.Document;
import dev.spellwright.json.Scenario;
import io.vavr.control.Either;

/** The ready-made duel, with the computer on both sides. */
final class Duels {
    private static final String FILE = """
            system: Bluvardy
            rounds: 2
            spells: spells.csv
            casters:
              - {name: Zoë, hitPoints: 4, casterClass: cleric, wisdom: 14, mana: 4, spells: [Spark, Mend]}
              - {name: 玄, hitPoints: 4, casterClass: cleric, wisdom: 12, mana: 4, spells: [Spark]}
            """;
    private static final String SHEET =
            "\uFEFFname;level;effects;notes\r\nSpark;1;damage 1d6;\"Hot, \"\"bright\"\"\"\r\nMend;1;heal 2;=1+1\r\n";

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
        Tour.saveAndLoad(game);
    }

    static void study() {
        DuelFile<?> file = get(DuelFile.read(
                Document.yaml(FILE), name -> Either.right(new Document(name, Document.Syntax.CSV, SHEET))));
        say(file.sheet().write(file.format()).text());
        say(SpellSheet.read(file.format(), new Document("Open", Document.Syntax.CSV, "name,level\n\"Spark,1"))
                .getLeft()
                .code());
        BalanceReport report = get(Balance.of(file).withSeed(1).withEffort(0.01).run());
        say(report.toText() + report.toCsv() + report.toJson() + report.toHtml());
    }
}
