package dev.spellwright.testkit;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellwright.core.dice.Dice;
import dev.spellwright.testkit.Faulty.Fault;
import dev.spellwright.testkit.Faulty.Table;
import java.util.Random;
import java.util.function.BiConsumer;
import net.jqwik.api.Example;

/** A sound system passes every law by inheritance, and each example shows a law catching its fault. */
class MagicSystemLawsTest extends MagicSystemLaws<Table> {
    MagicSystemLawsTest() {
        super(new Faulty(Fault.NONE));
    }

    @Example
    void randomnessOfARulesOwnIsCaught() {
        assertCaught(Fault.OWN_RANDOMNESS, MagicSystemLaws::theSameSeedGivesTheSameGame);
        assertCaught(Fault.OWN_RANDOMNESS, MagicSystemLaws::theRecordedFacesGiveTheSameGame);
        assertCaught(Fault.OWN_RANDOMNESS, MagicSystemLaws::nothingChangesAnEarlierValue);
        assertCaught(Fault.OWN_RANDOMNESS, MagicSystemLaws::thePreviewAgreesWithPlay);
    }

    @Example
    void wrongAccountsAreCaught() {
        assertCaught(Fault.UNITEMISED_COST, MagicSystemLaws::resourcesChangeByWhatIsItemised);
        assertCaught(Fault.OVERDRAWS, MagicSystemLaws::resourcesChangeByWhatIsItemised);
    }

    @Example
    void anIllegalListedMoveIsCaught() {
        assertCaught(Fault.LISTS_ILLEGAL_MOVES, MagicSystemLaws::whatIsListedIsAccepted);
    }

    @Example
    void oddsThatDifferFromPlayAreCaught() {
        assertCaught(Fault.LOADED_IN_PLAY, MagicSystemLaws::simulationAgreesWithTheExactOdds);
        assertCaught(Fault.PASSES_DECIDE_OUTCOME, MagicSystemLaws::thePreviewAgreesWithTheFullOdds);
    }

    @Example
    void aSaveThatLosesThePositionOfTheDiceIsCaught() {
        SaveLaws<Table> laws = new SaveLaws<>(new Faulty(Fault.NONE), game -> game.withDice(Dice.seeded(1))) {};
        Playthrough<Table> play =
                laws.playthroughs().generator(1).next(new Random(1)).value();

        assertThatThrownBy(() -> laws.aLoadedGameIsTheSavedOne(play)).isInstanceOf(AssertionError.class);
    }

    private static void assertCaught(Fault fault, BiConsumer<MagicSystemLaws<Table>, Playthrough<Table>> law) {
        MagicSystemLaws<Table> laws = new MagicSystemLaws<>(new Faulty(fault)) {};
        Playthrough<Table> play =
                laws.playthroughs().generator(1).next(new Random(1)).value();

        assertThatThrownBy(() -> law.accept(laws, play)).isInstanceOf(AssertionError.class);
    }
}
