package dev.spellwright.duel;

import dev.spellwright.core.Cast;
import dev.spellwright.core.Game;
import dev.spellwright.core.Resource;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.crafting.Crafting;
import io.vavr.control.Option;

/** A Fudge duelist's prospect: a spell takes a turn from memory, and otherwise the turns of its crafting too. */
final class FudgeProspect {
    /** The share of spells that rivals with as much power counter. Too low a guess makes waiting look better than casting. */
    private static final double COUNTERED = 0.6;

    /** The least that a roll of crafting is taken to gain. */
    private static final double LEAST_GAIN = 0.25;

    private FudgeProspect() {}

    static Prospect of(Fudge rules, FudgeScene scene, DuelState state, int duelist, Appraiser appraiser) {
        FudgeCaster caster = scene.casters().get(state.duelist(duelist).name());
        double theirs = 0;
        for (FudgeCaster other : scene.casters()) {
            int number = state.duel().duelists().indexOf(other.name());
            boolean rival = number >= 0
                    && state.duelist(number).side() != state.duelist(duelist).side();
            theirs += rival
                            && other.magic().isDefined()
                            && !state.standing(number).isOut()
                    ? other.power()
                    : 0;
        }
        double countered = COUNTERED * Math.min(1, 2 * theirs / (theirs + caster.power() + 1));
        return appraiser
                .prospect(rules, state, caster, () -> of(rules, state, caster, appraiser))
                .hindered(1 - countered);
    }

    private static Prospect of(Fudge rules, DuelState state, FudgeCaster caster, Appraiser appraiser) {
        if (caster.magic().isEmpty() || caster.castingLostForGood() || caster.daysWithoutCasting() > 0) {
            return Prospect.NONE;
        }
        FudgeCaster rested = rested(caster).build();
        FudgeCaster remembering = caster.memorized()
                .toSeq()
                .filter(held -> !held.deviceLost())
                .foldLeft(rested(caster), (builder, held) -> builder.memorized(held.name(), held.device()))
                .build();
        Arsenal arsenal = appraiser.arsenal(
                rules,
                state,
                remembering,
                () -> new Arsenal(
                        rested.power(),
                        caster.spells()
                                .toSeq()
                                .flatMap(spell -> shot(
                                        rules, state, rested, spell, remembering.remembers(spell.name()), appraiser))));
        for (Crafting task : caster.crafting()) {
            FudgeSpell spell = caster.spells().get(task.spell());
            for (Arsenal.Shot begun : shot(rules, state, rested, spell, true, appraiser)) {
                double turns = 1 + Math.max(0, spell.power() - task.points()) / gain(rules, rested, spell);
                Prospect prospect = arsenal.prospect(caster.power(), begun, Math.min(turns, Prospect.TURNS));
                prospect.help = appraiser.worth(state, spell).help() / (1 + turns);
                return prospect;
            }
        }
        return arsenal.prospect(caster.power());
    }

    /** The caster at full power, with nothing under way. */
    private static FudgeCaster.Builder rested(FudgeCaster caster) {
        return FudgeCaster.builder()
                .name(caster.name())
                .magic(caster.magic())
                .skill(caster.skill())
                .affinity(caster.affinity())
                .power(caster.maxPower())
                .knows(caster.spells());
    }

    private static Option<Arsenal.Shot> shot(
            Fudge rules, DuelState state, FudgeCaster rested, FudgeSpell spell, boolean ready, Appraiser appraiser) {
        if (!ready && rested.skill().isEmpty()) {
            return Option.none();
        }
        int turns = ready
                ? 1
                : 1 + (int) Math.min(Prospect.TURNS, Math.round(0.4 + spell.power() / gain(rules, rested, spell)));
        return alone(rules, rested(rested).memorized(spell.name(), "device").build())
                .preview(Cast.of(rested.name(), spell.name()))
                .map(preview -> Arsenal.Shot.of(appraiser.worth(state, spell), preview, Resource.POWER, turns))
                .toOption();
    }

    /** The points that a first roll of crafting gains on average, as the rules give them. */
    private static double gain(Fudge rules, FudgeCaster rested, FudgeSpell spell) {
        return alone(rules, rested)
                .odds(
                        Craft.of(rested.name(), spell.name()).oneTurn(),
                        change -> change.scene()
                                .casters()
                                .get(rested.name())
                                .crafting()
                                .map(Crafting::points)
                                .getOrElse(0))
                .map(points -> Math.max(LEAST_GAIN, points.mean(each -> each).toDouble()))
                .getOrElse(LEAST_GAIN);
    }

    private static Game<FudgeScene> alone(Fudge rules, FudgeCaster caster) {
        return Game.of(rules, FudgeScene.of(caster), Dice.scripted());
    }
}
