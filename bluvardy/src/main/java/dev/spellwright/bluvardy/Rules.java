package dev.spellwright.bluvardy;

import dev.spellwright.core.rules.Rulebook;

/** The rule for each action. Nothing is ever left open at a Bluvardy table, so no guard stands before them. */
final class Rules {
    static final Rulebook<Bluvardy, BluvardyScene> BOOK = Rulebook.<Bluvardy, BluvardyScene>empty()
            .with(BluvardyCast.class, CastRule::check)
            .with(
                    Restore.class,
                    (rules, scene, restore) -> RestoreRule.restore(scene, restore.caster(), restore.amount()))
            .with(NewSession.class, (rules, scene, session) -> SceneRule.newSession(scene))
            .with(Join.class, (rules, scene, join) -> SceneRule.join(scene, join))
            .with(Leave.class, (rules, scene, leave) -> SceneRule.leave(scene, leave))
            .with(Edit.class, (rules, scene, edit) -> SceneRule.edit(scene, edit));

    /** For previews, odds and search: a cast whose verse is yet to be said. */
    static final Rulebook<Bluvardy, BluvardyScene> UNSPOKEN =
            Rulebook.<Bluvardy, BluvardyScene>empty().with(BluvardyCast.class, CastRule::suppose);

    private Rules() {}
}
