package dev.spellwright.fudge;

import dev.spellwright.core.CastResult;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Change;
import io.vavr.control.Option;

/** A spell on its way, with the scene and its caster as they stand. */
record Casting(FudgeScene scene, FudgeCaster caster, FudgeSpell spell, Option<String> target, boolean fromMemory) {
    /** With the caster changed, in the scene too. */
    Casting with(FudgeCaster changed) {
        return new Casting(scene.withCaster(changed), changed, spell, target, fromMemory);
    }

    /** In a scene where something other than the caster has changed. */
    Casting in(FudgeScene changed) {
        return new Casting(changed, caster, spell, target, fromMemory);
    }

    Change<FudgeScene, CastResult> end(Outcome outcome, Result.Builder result) {
        return new Change<>(scene, result.build(outcome, caster, spell, target));
    }
}
