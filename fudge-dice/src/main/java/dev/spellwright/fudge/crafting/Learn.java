package dev.spellwright.fudge.crafting;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeAction;
import dev.spellwright.fudge.FudgeEvent;
import dev.spellwright.fudge.FudgeReason;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.internal.Plans;
import dev.spellwright.fudge.internal.Slots;
import io.vavr.control.Either;

/**
 * Gives a caster a spell that the GM has priced, so that they can craft it. It is free, and any spell may be added at
 * any time (F4), except that under Spell Lists it fills a slot for good (F19).
 *
 * @param caster the caster's name
 * @param spell the new spell
 */
public record Learn(String caster, FudgeSpell spell) implements FudgeAction<Result> {
    /** Rejects nulls. */
    public Learn {
        requireNonNull(caster, "caster");
        requireNonNull(spell, "spell");
    }

    /** Adds a spell to a caster's own. */
    public static Learn of(String caster, FudgeSpell spell) {
        return new Learn(caster, spell);
    }

    @Override
    public Either<Refusal, Plan<FudgeScene, Result>> check(Fudge rules, FudgeScene scene) {
        return Casters.find(scene.casters(), caster).flatMap(learner -> {
            if (learner.spells().contains(spell.name())) {
                return Either.left(FudgeReason.ALREADY_KNOWN.refuse(learner.name(), spell.name()));
            }
            int slots = Slots.of(rules, learner);
            if (learner.spells().size() >= slots) {
                return Either.left(FudgeReason.NO_FREE_SLOT.refuse(learner.name(), slots));
            }
            return Plans.done(
                    scene.withCaster(learner.withSpell(spell)), new FudgeEvent.Learned(learner.name(), spell.name()));
        });
    }

    @Override
    public String describe() {
        return caster + " learns " + spell.name();
    }
}
