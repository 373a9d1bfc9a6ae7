package dev.spellwright.narration;

import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.bluvardy.VerseCard;
import dev.spellwright.core.Game;
import dev.spellwright.core.text.Text;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/** The verses that a Bluvardy player has prepared (B12), each with the spells that it would do for. */
public final class VerseCards {
    private VerseCards() {}

    /** How a caster's cards stand now. Nothing in another system, or for someone who is not in the scene. */
    public static Seq<String> of(Game<?> game, String caster, Seq<String> verses) {
        if (!(game.system() instanceof Bluvardy rules && game.scene() instanceof BluvardyScene scene)) {
            return Vector.empty();
        }
        return scene.casters()
                .find(caster)
                .toVector()
                .flatMap(holder -> verses.flatMap(verse ->
                                Vector.of("  " + onOneLine(verse), "    " + state(rules, scene, holder, verse)))
                        .prepend(holder.name() + "'s verse cards:"))
                .map(Text::oneLine);
    }

    static String onOneLine(String verse) {
        return verse.strip().replaceAll("\r\n?|\n", " / ");
    }

    private static String state(Bluvardy rules, BluvardyScene scene, BluvardyCaster holder, String verse) {
        // Lowest first, so that a card that does for no spell gives the fault that is easiest to mend.
        Seq<Tuple2<String, VerseCard>> bySpell = holder.spells()
                .toSeq()
                .sortBy(BluvardySpell::level)
                .flatMap(spell -> rules.verseCards(scene, holder.name(), spell.name(), Vector.of(verse))
                        .map(cards -> Tuple.of(spell.name(), cards.head())));
        if (bySpell.isEmpty()) {
            return "no spell to say it for";
        }
        VerseCard easiest = bySpell.head()._2;
        if (!easiest.fresh()) {
            return "used up";
        }
        return easiest.fault()
                .map(fault -> "will not do: " + fault.message())
                .getOrElse(() -> "fresh, for "
                        + bySpell.filter(each -> each._2.isUsable())
                                .map(Tuple2::_1)
                                .mkString(", "));
    }
}
