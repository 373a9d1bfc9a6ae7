package dev.spellwright.core.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Result;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Wands.Table;
import dev.spellwright.core.Wands.Witch;
import io.vavr.control.Either;
import org.junit.jupiter.api.Test;

class CastersTest {
    private final Witch ada = new Witch("Ada", 5);
    private final Witch bob = new Witch("Bob", 1);
    private final Roster<Witch> casters = Roster.of(ada);

    @Test
    void aCasterJoinsUnderAFreeName() {
        var change = run(Casters.join(casters, bob, Table::new));

        assertThat(change.scene().casters()).containsExactly(ada, bob);
        assertThat(change.result().summary()).isEqualTo("Bob joins the scene.");
        assertThat(Casters.join(casters, new Witch("ADA", 1), Table::new)
                        .getLeft()
                        .reason())
                .isEqualTo(CoreReason.NAME_TAKEN);
    }

    @Test
    void aCasterLeaves() {
        var change = run(Casters.leave(casters, "ada", Table::new));

        assertThat(change.scene().casters()).isEmpty();
        assertThat(change.result().summary()).isEqualTo("Ada leaves the scene.");
    }

    @Test
    void anEditItemisesWhatItChanges() {
        var change = run(Casters.edit(casters, new Witch("Ada", 8), Table::new));

        assertThat(change.scene()).isEqualTo(Table.withMana(8));
        assertThat(change.result().cost()).isEqualTo(Cost.of("Ada", Resource.MANA, -3, "edit"));
        assertThat(change.result().summary()).isEqualTo("Ada is changed.");
        assertThat(Casters.edit(casters, bob, Table::new).getLeft().reason()).isEqualTo(CoreReason.UNKNOWN_CASTER);
    }

    private static Change<Table, Result> run(Either<Refusal, Plan<Table, Result>> plan) {
        return plan.get().run((who, why, pool) -> {
            throw new AssertionError("rolled " + pool);
        });
    }
}
