package dev.spellwright.playground;

import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.core.Spell;
import dev.spellwright.duel.SpellSheet;
import dev.spellwright.json.Document;
import dev.spellwright.json.JsonFormat;
import dev.spellwright.planeswalker.PlaneswalkerSpell;
import dev.spellwright.planeswalker.mana.Color;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Locale;

/** A duel file for a spreadsheet that comes without one: two equal casters who know all its spells. */
final class Sparring {
    private Sparring() {}

    /** In whichever system can read it. If none can, it has neither a system nor a duel. */
    static Answer forSheet(String text) {
        return List.<JsonFormat<?>>of(JsonFormat.bluvardy(), JsonFormat.fudge(), JsonFormat.planeswalker())
                .flatMap(format -> SpellSheet.read(format, Document.csv(text))
                        .toOption()
                        .filter(sheet -> !sheet.rows().isEmpty())
                        .map(sheet -> Answer.of("system", format.name().toLowerCase(Locale.ROOT))
                                .with("duel", duel(format.name(), sheet.spells().toSeq()))))
                .getOrElse(Answer::new);
    }

    private static String duel(String system, Seq<Spell> spells) {
        Seq<String> keys = traits(spells)
                .prepend("hitPoints: 25")
                .append(spells.map(spell -> "'" + spell.name().replace("'", "''") + "'")
                        .mkString("spells: [", ", ", "]"));
        return List.of("Ash", "Rowan")
                .map(name -> keys.mkString("  - name: " + name + "\n    ", "\n    ", "\n"))
                .mkString("system: " + system + "\nrounds: 15\nspells: spells.csv\ncasters:\n", "", "");
    }

    private static Seq<String> traits(Seq<Spell> spells) {
        if (spells.head() instanceof BluvardySpell) {
            int level = 2 * spells.map(spell -> ((BluvardySpell) spell).level()).fold(1, Math::max);
            return List.of("casterClass: magic user", "level: " + level, "intelligence: 16", "mana: " + 4 * level);
        } else if (spells.head() instanceof PlaneswalkerSpell) {
            Seq<Color> colors = spells.flatMap(spell -> ((PlaneswalkerSpell) spell).colors())
                    .distinct();
            return List.of("will: 2")
                    .appendAll(Option.when(
                            !colors.isEmpty(), colors.map(Color::summary).mkString("colors: [", ", ", "]")));
        }
        return List.of("magic: Good", "skill: Great", "power: 20");
    }
}
