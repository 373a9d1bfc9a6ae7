package dev.spellwright.cli;

import static dev.spellwright.fudge.Trait.FAIR;
import static dev.spellwright.fudge.Trait.GOOD;
import static dev.spellwright.fudge.Trait.GREAT;
import static dev.spellwright.fudge.Trait.SUPERB;
import static dev.spellwright.planeswalker.mana.Color.BLUE;
import static dev.spellwright.planeswalker.mana.Color.GREEN;
import static dev.spellwright.planeswalker.mana.Color.RED;
import static dev.spellwright.planeswalker.mana.Color.WHITE;

import dev.spellwright.bluvardy.Bluvardy;
import dev.spellwright.bluvardy.BluvardyCast;
import dev.spellwright.bluvardy.BluvardyCaster;
import dev.spellwright.bluvardy.BluvardyScene;
import dev.spellwright.bluvardy.BluvardySpell;
import dev.spellwright.bluvardy.CasterClass;
import dev.spellwright.bluvardy.gear.Attire;
import dev.spellwright.bluvardy.gear.Gear;
import dev.spellwright.bluvardy.gear.Metal;
import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Outcome;
import dev.spellwright.core.Result;
import dev.spellwright.core.Scene;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.fudge.Fudge;
import dev.spellwright.fudge.FudgeCast;
import dev.spellwright.fudge.FudgeCaster;
import dev.spellwright.fudge.FudgeScene;
import dev.spellwright.fudge.FudgeSpell;
import dev.spellwright.fudge.PassTime;
import dev.spellwright.fudge.SpellType;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.duel.PowerProjection;
import dev.spellwright.narration.Narration;
import dev.spellwright.planeswalker.EndTurn;
import dev.spellwright.planeswalker.Planeswalker;
import dev.spellwright.planeswalker.PlaneswalkerCast;
import dev.spellwright.planeswalker.PlaneswalkerCaster;
import dev.spellwright.planeswalker.PlaneswalkerEvent;
import dev.spellwright.planeswalker.PlaneswalkerScene;
import dev.spellwright.planeswalker.PlaneswalkerSpell;
import dev.spellwright.planeswalker.StartCombat;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** A short scene in each system, through the public API. */
final class Demonstration<S extends Scene> {
    /** A scene that waits for a counterspell or a discard gives up after this many tries. */
    private static final int PATIENCE = 12;

    private final Narrator narrator;
    private Game<S> game;

    private Demonstration(Narrator narrator, Game<S> game) {
        this.narrator = narrator;
        this.game = game;
        narrator.heading(game.system().name());
    }

    static void play(Narrator narrator, Dice dice) {
        bluvardy(narrator, dice.fork(1));
        fudge(narrator, dice.fork(2));
        planeswalker(narrator, dice.fork(3));
    }

    private Option<Result> play(Action<S, ?> action) {
        var played = game.play(action);
        narrator.tell(game, action, played);
        return played.toOption().map(step -> {
            game = step.game();
            return step.result();
        });
    }

    private static void bluvardy(Narrator narrator, Dice dice) {
        var ysolde = BluvardyCaster.builder()
                .name("Ysolde")
                .casterClass(CasterClass.MAGIC_USER)
                .level(2)
                .intelligence(15)
                .quarters(2)
                .mana(20)
                .gear(Gear.of(Attire.CLOTHES, Metal.OBJECT))
                .knows(BluvardySpell.of("Witchlight", 1), BluvardySpell.of("Unlock", 2))
                .build();
        var scene = new Demonstration<>(narrator, Game.of(Bluvardy.standard(), BluvardyScene.of(ysolde), dice));
        var light =
                BluvardyCast.of("Ysolde", "Witchlight", "Spark of marsh and glow of mire / lend my hand a little fire");
        var unlock =
                BluvardyCast.of("Ysolde", "Unlock", "Pin and tumbler, bolt and chain / let this door swing wide again");

        scene.play(light);
        scene.play(light);
        scene.play(BluvardyCast.of("Ysolde", "Unlock", "Open, door, I ask you nicely / for the corridor is cold"));
        scene.play(unlock.at("the crypt door").withModifier(1));
        narrator.say(Narration.standing(scene.game.scene()));
    }

    private static void fudge(Narrator narrator, Dice dice) {
        var dart = FudgeSpell.of("Ember Dart", 2, FAIR).withType(SpellType.FIRE);
        var mira = FudgeCaster.builder()
                .name("Mira")
                .reasoning(GOOD)
                .willpower(GOOD)
                .magic(GOOD)
                .skill(GREAT)
                .affinity(SpellType.FIRE)
                .power(40)
                .knows(dart, FudgeSpell.of("Veil of Fog", 4, FAIR))
                .memorized("Ember Dart", "flint")
                .build();
        var osk = FudgeCaster.builder().name("Osk").magic(SUPERB).power(60).build();
        var scene = new Demonstration<>(narrator, Game.of(Fudge.standard(), FudgeScene.of(mira, osk), dice));
        var attack = FudgeCast.of("Mira", "Ember Dart")
                .at("Osk")
                .withCounter(Counterspell.by("Osk").doubled());

        scene.play(FudgeCast.of("Mira", "Veil of Fog"));
        for (int tries = 0; tries < PATIENCE; tries++) {
            scene.play(PassTime.rounds(1));
            if (scene.play(attack).forAll(result -> result.outcome() == Outcome.COUNTERED)) {
                break;
            }
        }
        scene.play(PassTime.rounds(1));
        scene.play(PowerProjection.of("Osk", "Mira", 3));
        narrator.say(Narration.standing(scene.game.scene()));
    }

    private static void planeswalker(Narrator narrator, Dice dice) {
        var spells = List.of(
                        PlaneswalkerSpell.of("Cinder Lance", "{1}{R}"),
                        PlaneswalkerSpell.of("Dawn Charge", 4, RED, WHITE),
                        PlaneswalkerSpell.of("Brass Hound", 3))
                .appendAll(List.rangeClosed(1, 40).map(page -> PlaneswalkerSpell.of("Epic " + page, 40, WHITE)));
        var kessa = PlaneswalkerCaster.builder()
                .name("Kessa")
                .will(3)
                .colors(RED, WHITE)
                .knows(spells)
                .build();
        var thorn = PlaneswalkerCaster.builder()
                .name("Thorn")
                .will(2)
                .colors(GREEN, BLUE)
                .knows(
                        PlaneswalkerSpell.of("Tanglevine", "{G/U}{G/U}"),
                        PlaneswalkerSpell.of("Grafted Fang", "{3}{B/P}"))
                .build();
        var scene = new Demonstration<>(
                narrator, Game.of(Planeswalker.standard(), PlaneswalkerScene.of(kessa, thorn), dice));

        scene.play(StartCombat.of("Kessa", "Thorn"));
        boolean discarded = false;
        for (int round = 0; round < 2 || (!discarded && round < PATIENCE); round++) {
            for (String name : List.of("Kessa", "Thorn")) {
                scene.game.castable(name).take(1).forEach(spell -> scene.play(PlaneswalkerCast.of(name, spell.name())));
                discarded |= scene.play(EndTurn.of(name))
                        .exists(result -> result.event(PlaneswalkerEvent.SpellsDiscarded.class)
                                .isDefined());
            }
        }
        narrator.say(Narration.standing(scene.game.scene()));
    }
}
