package dev.spellwright.narration;

import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.core.text.Text;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Mana, and how many couplets are used up. */
final class BluvardyStanding {
    private BluvardyStanding() {}

    static Seq<String> of(BluvardyScene scene) {
        int spent =
                scene.spentBySpeaker().values().foldLeft(scene.spentCouplets().size(), (sum, own) -> sum + own.size());
        return scene.casters()
                .toSeq()
                .map(caster -> caster.name() + " has " + mana(caster) + ".")
                .appendAll(Option.when(spent > 0, "This session has used up " + Text.count(spent, "couplet") + "."));
    }

    static String mana(BluvardyCaster caster) {
        return caster.mana() + " of " + caster.maxMana() + " mana";
    }
}
