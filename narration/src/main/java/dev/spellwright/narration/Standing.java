package dev.spellwright.narration;

import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.text.Text;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.planeswalker.PlaneswalkerScene;
import io.vavr.collection.Seq;

/** How a scene stands: a line for each caster with their details indented beneath it, and then what the table shares. */
public final class Standing {
    private Standing() {}

    /** All that matters to later play. For a system other than the three, that is each caster's resources. */
    public static Seq<String> of(Scene scene) {
        return lines(scene).map(Text::oneLine);
    }

    private static Seq<String> lines(Scene scene) {
        if (scene instanceof BluvardyScene bluvardy) {
            return BluvardyStanding.of(bluvardy);
        } else if (scene instanceof FudgeScene fudge) {
            return FudgeStanding.of(fudge);
        } else if (scene instanceof PlaneswalkerScene planeswalker) {
            return PlaneswalkerStanding.of(planeswalker);
        }
        return scene.casters().toSeq().map(Standing::resources);
    }

    private static String resources(Caster caster) {
        return caster.name() + " has "
                + caster.resources().map(left -> left._2 + " " + left._1).mkString(" and ") + ".";
    }
}
