package dev.spellwright.fudge;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Result;
import dev.spellwright.fudge.crafting.Abandon;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.crafting.Learn;
import dev.spellwright.fudge.duel.Challenge;
import dev.spellwright.fudge.duel.CloseCast;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.duel.Decline;
import dev.spellwright.fudge.duel.PowerProjection;
import dev.spellwright.fudge.effects.AddEffect;
import dev.spellwright.fudge.effects.Detect;
import dev.spellwright.fudge.effects.Dispel;
import dev.spellwright.fudge.effects.EndEffect;
import dev.spellwright.fudge.effects.Identify;
import dev.spellwright.fudge.memory.Forget;
import dev.spellwright.fudge.memory.LoseDevice;
import dev.spellwright.fudge.memory.Memorize;
import dev.spellwright.fudge.memory.RecoverDevice;

/**
 * Everything that can be done in a Fudge game. Play one with {@link Game#play}.
 *
 * @param <R> its result
 */
public sealed interface FudgeAction<R extends Result> extends Action<FudgeScene, R>
        permits FudgeCast,
                Learn,
                Craft,
                Abandon,
                Memorize,
                Forget,
                LoseDevice,
                RecoverDevice,
                Counterspell,
                CloseCast,
                Challenge,
                Decline,
                PowerProjection,
                Detect,
                Identify,
                Dispel,
                AddEffect,
                EndEffect,
                Join,
                Leave,
                Edit,
                Restore,
                PassTime {}
