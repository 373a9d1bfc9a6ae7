package dev.spellwright.json;

import static dev.spellwright.json.Shape.INT;
import static dev.spellwright.json.Shape.TEXT;
import static dev.spellwright.testkit.Refusals.accepted;
import static dev.spellwright.testkit.Refusals.refused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.CastResult;
import dev.spellwright.core.Event;
import dev.spellwright.core.Game;
import dev.spellwright.core.GameRules;
import dev.spellwright.core.HostAction;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Journal;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Reason;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Spell;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.dice.Die;
import dev.spellwright.core.dice.Pool;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Trait;
import io.vavr.collection.HashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Either;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;

class HostedGameTest {
    private record Health(Map<String, Integer> hp, Spell prize) {}

    private record Strike(String target) implements HostAction {
        @Override
        public String describe() {
            return "A blow at " + target;
        }
    }

    /** Fudge has an event of this name, and core a reason. */
    private record Damaged(String target, int amount) implements Event {
        @Override
        public String describe() {
            return target + " takes " + amount + ".";
        }
    }

    private enum Why implements Reason {
        UNKNOWN_CASTER;

        @Override
        public String template() {
            return "Nobody called {who} is in the arena.";
        }
    }

    private static final FudgeSpell DART = FudgeSpell.of("Dart", 2, Trait.FAIR);

    private static final GameRules<Health> ARENA = GameRules.of("Arena", Health.class)
            .forbidding(
                    Strike.class,
                    (table, strike) -> Option.when(
                            !table.state().hp.containsKey(strike.target),
                            () -> Why.UNKNOWN_CASTER.refuse(strike.target)))
            .action(Strike.class, (table, strike) -> {
                int damage = table.roll("Arena", "damage", Pool.of(1, Die.of(6)));
                Health now = table.state();
                table.set(new Health(now.hp.put(strike.target, -damage, Integer::sum), now.prize));
                table.tell(new Damaged(strike.target, damage));
                table.nextRound();
                return Outcome.SUCCESS;
            });

    private static final RulesFormat<Health> REFLECTED =
            RulesFormat.reflecting(ARENA).withEvents(Damaged.class).withReasons(Why.values());

    private static final RulesFormat<Health> STATED = RulesFormat.of(
                    "Arena",
                    Health.class,
                    format -> Shape.of(
                            Health::new,
                            INT.map().key("hp", health -> TreeMap.ofEntries(health.hp)),
                            format.spell().key("prize", Health::prize)),
                    loaded -> ARENA)
            .withActions(Union.actions()
                    .with("strike", Strike.class, Shape.of(Strike::new, TEXT.key("target", Strike::target))))
            .withEvents(Union.events()
                    .with(
                            "damaged",
                            Damaged.class,
                            Shape.of(
                                    Damaged::new,
                                    TEXT.key("target", Damaged::target),
                                    INT.key("amount", Damaged::amount))))
            .withReasons(Why.values());

    private final Game<FudgeScene> plain = Game.of(
            Fudge.standard(),
            FudgeScene.of(FudgeCaster.builder()
                    .name("Mira")
                    .magic(Trait.GREAT)
                    .skill(Trait.GOOD)
                    .power(9)
                    .knows(DART)
                    .build()),
            Dice.seeded(3));

    private final Game<FudgeScene> game = plain.with(ARENA, new Health(HashMap.of("Osk", 9, "Mira", 8), DART));

    private final Journal<FudgeScene> journal = accepted(Journal.of(game)
            .play(new Strike("Osk"))
            .flatMap(played -> played.cast(Cast.of("Mira", "Dart")))
            .flatMap(played -> played.play(new Strike("Mira"))));

    @Test
    void aGameSavesWithItsStateAndRoundAndPlaysOn() {
        JsonFormats formats = JsonFormats.standard().with(ARENA);

        Game<?> loaded = accepted(formats.readGame(formats.write(journal.game())));

        assertThat(loaded).isEqualTo(journal.game());
        assertThat(loaded.round()).isEqualTo(3);
        assertThat(accepted(loaded.play(new Strike("Osk"))))
                .isEqualTo(accepted(journal.game().play(new Strike("Osk"))));
    }

    @Test
    void statedAndReflectedFormatsWriteAndReadTheSameJournal() {
        Document saved = JsonFormat.fudge().with(REFLECTED).write(journal);
        var stated = JsonFormat.fudge().with(STATED);

        assertThat(stated.write(journal).text()).isEqualTo(saved.text()).contains("Arena.strike", "Arena.damaged");
        assertThat(accepted(stated.readJournal(saved))).isEqualTo(journal);
        assertThat(accepted(accepted(JsonFormats.standard().with(REFLECTED).readJournal(saved))
                        .replay()))
                .isEqualTo(journal.game());
    }

    @Test
    void actionsResultsAndRefusalsConvert() {
        var format = JsonFormat.fudge().with(REFLECTED);
        Result result = journal.entries().head().result();
        Refusal refusal = refused(game.play(new Strike("Nobody")), Why.UNKNOWN_CASTER);

        assertThat((Object) accepted(format.readAction(format.write(new Strike("Osk")))))
                .isEqualTo(new Strike("Osk"));
        assertThat((Object) accepted(format.readAction(Document.yaml("{action: Strike, target: Osk}"))))
                .isEqualTo(new Strike("Osk"));
        assertThat(accepted(format.read(format.write(result), Result.class))).isEqualTo(result);
        assertThat(accepted(format.read(format.write(refusal), Refusal.class))).isEqualTo(refusal);
    }

    @Test
    void aSaveIsRefusedWithoutItsRules() {
        var format = JsonFormat.fudge().with(REFLECTED);

        assertThat(refused(JsonFormats.standard().readGame(format.write(game)), JsonReason.RULES_NEEDED)
                        .message())
                .contains("the rules Arena", "format.with(rules)");
        refused(JsonFormat.fudge().readJournal(format.write(journal)), JsonReason.RULES_NEEDED);
    }

    @Test
    void aFormatWithRulesStillConvertsPlainGames() {
        var format = JsonFormat.fudge().with(ARENA);

        assertThat(format.write(plain)).isEqualTo(JsonFormat.fudge().write(plain));
        assertThat(accepted(format.readGame(format.write(plain)))).isEqualTo(plain);
    }

    @Test
    void writingWhatTheFormatLacksSaysWhatToAdd() {
        assertThatThrownBy(() -> JsonFormat.fudge().write(game))
                .isInstanceOf(InvalidValueException.class)
                .hasMessageContainingAll("Arena", "format.with(rules)");
        assertThatThrownBy(() -> JsonFormat.fudge().with(ARENA).write(journal))
                .isInstanceOf(InvalidValueException.class)
                .hasMessageContainingAll("event", "Damaged");
        assertThatThrownBy(() -> JsonFormat.fudge().write(Game.of(new Wrapped(), plain.scene(), plain.dice())))
                .isInstanceOf(InvalidValueException.class)
                .hasMessageContainingAll("Wrapped", "cannot be written");
    }

    private record Wrapped() implements MagicSystem<FudgeScene> {
        @Override
        public String name() {
            return "Fudge";
        }

        @Override
        public <R extends Result> Either<Refusal, Plan<FudgeScene, R>> check(
                FudgeScene scene, Action<FudgeScene, R> action) {
            return Fudge.standard().check(scene, action);
        }

        @Override
        public Action<FudgeScene, CastResult> actionFor(Cast cast) {
            return Fudge.standard().actionFor(cast);
        }

        @Override
        public Seq<Action<FudgeScene, ?>> legalActions(FudgeScene scene, String caster) {
            return List.empty();
        }
    }
}
