package dev.spellwright.core.rolling;

import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Roller;

/** A roller that counts its work. It cannot see what a rule does between rolls, so each result is charged for. */
public interface Metered {
    /** An event usually comes with a new scene. */
    long WORK_OF_AN_EVENT = 1000;

    long WORK_OF_A_CHECK_OR_COST = 200;

    void spend(long units);

    static void charge(Roller roller, Result result) {
        if (roller instanceof Metered metered) {
            int others = result.checks().size() + result.cost().items().size();
            metered.spend(WORK_OF_AN_EVENT * result.events().size() + WORK_OF_A_CHECK_OR_COST * others);
        }
    }
}
