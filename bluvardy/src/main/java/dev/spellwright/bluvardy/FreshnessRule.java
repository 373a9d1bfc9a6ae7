package dev.spellwright.bluvardy;

import dev.spellwright.bluvardy.verse.Couplet;
import dev.spellwright.core.Event;
import dev.spellwright.core.text.Text;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** B9 to B11: each couplet works once in a session, and saying it uses it up. */
final class FreshnessRule {
    /**
     * What came of saying a verse.
     *
     * @param scene the scene with its couplets used up
     * @param staleness why it was stale; empty if it was fresh
     */
    record Spoken(BluvardyScene scene, List<Event> staleness) {}

    private FreshnessRule() {}

    static Spoken speak(Bluvardy rules, BluvardyScene scene, String speaker, Seq<Couplet> couplets) {
        SpentCouplets forAll = scene.spentForAll();
        SpentCouplets forOne = scene.spentForOne().isEmpty()
                ? SpentCouplets.NONE
                : scene.spentForOne().getOrElse(Text.fold(speaker), SpentCouplets.NONE);
        SpentCouplets spent = rules.coupletScope() == CoupletScope.TABLE ? forAll : forOne;
        List<Event> staleness = List.empty();
        for (int i = 0; i < couplets.size(); i++) {
            Couplet couplet = couplets.get(i);
            Wording said = Wording.of(couplet, rules.staleness());
            if (forAll.spoils(said, rules.staleness()) || forOne.spoils(said, rules.staleness())) {
                staleness = staleness.prepend(new BluvardyEvent.StaleCouplet(i + 1, couplet.toString()));
                if (!forAll.hasSameWords(said) && !forOne.hasSameWords(said)) {
                    staleness = staleness.prepend(new BluvardyEvent.StaleEdit(i + 1));
                }
            }
            spent = spent.plus(said);
        }
        return new Spoken(
                rules.coupletScope() == CoupletScope.TABLE
                        ? scene.withSpentForAll(spent)
                        : scene.withSpentForOne(scene.spentForOne().put(Text.fold(speaker), spent)),
                staleness.reverse());
    }
}
