package dev.spellwright.duel;

import static dev.spellwright.testkit.Refusals.accepted;

import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.bluvardy.CasterClass;
import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.Game;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Move;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Side;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.Trait;
import dev.spellwright.planeswalker.PlaneswalkerCaster;
import dev.spellwright.planeswalker.PlaneswalkerScene;
import dev.spellwright.planeswalker.PlaneswalkerSpell;
import dev.spellwright.planeswalker.Preparing;
import dev.spellwright.planeswalker.mana.Color;
import dev.spellwright.testkit.GameGenerator;
import dev.spellwright.testkit.Generators;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Random small duels, with every kind of effect. */
final class Duels {
    private static final Seq<String> EFFECTS = List.of(
            "damage 1d4",
            "damage 3",
            "damage 1d3+@n",
            "damage 1d2 for 2",
            "heal 1d3",
            "heal 1 for 2",
            "ward 2",
            "ward 3 for 1",
            "damage 2; drain 1d2",
            "restore 3",
            "drain 1 for 2",
            "modifier -2 for 2",
            "modifier 1",
            "discount 1 for 2",
            "damage 4; damage 2 on caster",
            "damage 1d2; heal 1");
    private static final Seq<String> NAMES = List.of("Ash", "Bryn", "Cole", "Dara");
    private static final Seq<String> COSTS = List.of("R", "1R", "2G", "{R/P}", "XR", "{2/G}", "1");

    private Duels() {}

    static BluvardyScene bluvardy(Random random, int casters, int spells) {
        return BluvardyScene.of(NAMES.take(casters)
                .map(name -> BluvardyCaster.builder()
                        .name(name)
                        .casterClass(CasterClass.MAGIC_USER)
                        .level(4)
                        .intelligence(12 + random.nextInt(8))
                        .mana(4 + random.nextInt(4 * spells))
                        .knows(book(random, spells).map(spell -> BluvardySpell.of(spell, 1 + random.nextInt(2))))
                        .build()));
    }

    static FudgeScene fudge(Random random, int casters, int spells) {
        return FudgeScene.of(NAMES.take(casters).map(name -> {
            Seq<FudgeSpell> known =
                    book(random, spells).map(spell -> FudgeSpell.of(spell, 1 + random.nextInt(2), Trait.FAIR));
            return FudgeCaster.builder()
                    .name(name)
                    .magic(Trait.of(random.nextInt(3)))
                    .skill(Trait.GOOD)
                    .power(2 + random.nextInt(4 * spells))
                    .knows(known)
                    .memorized(known.head().name(), "pebble")
                    .build();
        }));
    }

    static PlaneswalkerScene planeswalker(Random random, int casters, int spells) {
        return PlaneswalkerScene.of(NAMES.take(casters)
                .map(name -> PlaneswalkerCaster.builder()
                        .name(name)
                        .will(1)
                        .colors(Color.RED, Color.GREEN)
                        .preparing(random.nextInt(4) == 0 ? Preparing.ASK : Preparing.ALWAYS)
                        .knows(book(random, spells)
                                .map(spell -> PlaneswalkerSpell.of(spell, Generators.pick(random, COSTS))))
                        .build()));
    }

    private static Seq<String> book(Random random, int spells) {
        int first = random.nextInt(EFFECTS.size());
        return List.range(0, spells)
                .map(i -> "Spell " + (i == 0 ? first % 3 : 3 + (first + 5 * i) % (EFFECTS.size() - 3)));
    }

    /** The casters take sides in turn. */
    static <S extends Scene> Game<S> start(Game<S> bare, int hitPoints, int rounds) {
        String number = bare.scene() instanceof PlaneswalkerScene ? "@x" : "@margin";
        Duel duel = new Duel(
                Roster.ofAll(bare.scene()
                        .casters()
                        .toSeq()
                        .zipWithIndex((caster, i) -> Duelist.of(
                                caster.name(),
                                i % 2 == 0 ? Side.FIRST : Side.SECOND,
                                hitPoints - i / 2 * (hitPoints - 2)))),
                Roster.ofAll(EFFECTS.zipWithIndex(
                        (effects, i) -> DuelSpell.of("Spell " + i, effects.replace("@n", "min(1, " + number + ")")))),
                rounds);
        return accepted(duel.start(bare.system(), bare.scene(), bare.dice()));
    }

    /** For the laws: duels of two to four, mostly played by their own moves. */
    record Generator<S extends Scene>(MagicSystem<S> system, Function<Random, S> scene) implements GameGenerator<S> {
        @Override
        public Arbitrary<MagicSystem<S>> systems() {
            return Arbitraries.just(system);
        }

        @Override
        public Arbitrary<S> scenes() {
            return Arbitraries.randomValue(scene);
        }

        @Override
        public Game<S> host(Game<S> game, Random random) {
            Game<S> duel = start(game, 9, 12);
            // The opening of a combat falls in too many ways to go through for every law.
            return game.scene() instanceof PlaneswalkerScene
                    ? accepted(Duel.moves(duel).head().play()).game()
                    : duel;
        }

        @Override
        public Action<S, ?> action(S scene, Random random) {
            return Action.narrow(Pass.of(Generators.nameFrom(random, scene.casters())));
        }

        @Override
        public Action<? super S, ?> next(Game<S> game, Random random) {
            Seq<Move<S>> moves = Duel.moves(game);
            return moves.isEmpty() || random.nextInt(10) == 0
                    ? action(game.scene(), random)
                    : Duel.<S>playable()
                            .complete(game, Generators.pick(random, moves).action());
        }

        @Override
        public Cast complete(Cast cast, S scene, Random random) {
            return cast.saying("By " + random.nextInt(1000) + " stones of night / I call a light");
        }
    }
}
