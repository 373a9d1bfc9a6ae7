package dev.spellwright.planeswalker;

import dev.spellwright.core.Action;
import dev.spellwright.core.Drain;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Refill;
import dev.spellwright.planeswalker.mana.Color;
import dev.spellwright.planeswalker.mana.ColorRule;
import dev.spellwright.planeswalker.mana.Mana;
import dev.spellwright.planeswalker.mana.Payer;
import dev.spellwright.planeswalker.mana.Payment;
import dev.spellwright.testkit.GameGenerator;
import dev.spellwright.testkit.Generators;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.Collections;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Random games that reach every action, switch and kind of state. */
public final class PlaneswalkerGenerator implements GameGenerator<PlaneswalkerScene> {
    private static final Vector<String> NAMES = Vector.of("Ilsa", "Torv", "Zoë Quill");
    private static final Vector<PlaneswalkerSpell> SPELLS = Vector.of(
                    "0",
                    "1",
                    "R",
                    "1U",
                    "2RW",
                    "XG",
                    "XX",
                    "C",
                    "S",
                    "{W/U}{1}",
                    "{2/B}",
                    "{B/P}{B/P}",
                    "{G/U/P}X",
                    "{C/W}")
            .map(cost -> PlaneswalkerSpell.of("Spell " + cost, cost).withData("cost", cost));

    @Override
    public Arbitrary<MagicSystem<PlaneswalkerScene>> systems() {
        return Combinators.combine(Arbitraries.of(SpentSpells.class), Arbitraries.of(ColorRule.class))
                .as((spent, colors) ->
                        Planeswalker.standard().withSpentSpells(spent).withColorRule(colors));
    }

    @Override
    public Arbitrary<PlaneswalkerScene> scenes() {
        return Combinators.combine(Arbitraries.randomValue(Random::nextLong), Generators.data())
                .as((seed, data) -> {
                    Random random = new Random(seed);
                    return PlaneswalkerScene.of(NAMES.take(1 + random.nextInt(2))
                            .map(name -> caster(name, random).withData(data)));
                });
    }

    @Override
    public Action<PlaneswalkerScene, ?> action(PlaneswalkerScene scene, Random random) {
        String name = scene.combat().isDefined() && random.nextInt(4) > 0
                ? scene.combat().get().current()
                : Generators.nameFrom(random, scene.casters());
        PlaneswalkerCaster who = scene.casters().find(name).getOrElse(() -> caster(name, random));
        if (scene.combat().isEmpty() && random.nextBoolean()) {
            // At most two, since a preview branches on everyone's d6.
            return StartCombat.of(shuffled(scene.casters(), random).take(2).map(PlaneswalkerCaster::name));
        }
        Seq<String> keep =
                shuffled(who.prepared(), random).take(random.nextInt(9)).map(PlaneswalkerSpell::name);
        return switch (random.nextInt(26)) {
            case 0 -> Join.of(caster(Generators.pick(random, NAMES), random));
            case 1 -> random.nextBoolean() ? Leave.of(name) : EndCombat.of();
            case 2 -> Edit.of(random.nextBoolean() ? caster(name, random) : who.withLife(1 + random.nextInt(6)));
            case 3 -> Edit.of(who.withColors(colors(random).toJavaArray(Color[]::new)));
            case 4 -> Rearrange.of(name, shuffled(who.list(), random));
            case 5, 6 -> JoinCombat.of(Generators.nameFrom(random, scene.casters()));
            case 7 -> LeaveCombat.of(name).keeping(keep);
            case 8 ->
                AddMana.of(
                        name,
                        random.nextInt(4) == 0
                                ? Mana.ofColorless(Mana.MAX - who.pool().total())
                                : mana(random));
            case 9 -> DrainMana.of(name, random.nextBoolean() ? who.pool() : mana(random));
            case 10, 11 ->
                new PlaceRemainder(name, shuffled(who.colors(), random).take(1 + random.nextInt(2)));
            case 12, 13 -> PrepareSpells.of(name);
            case 14 -> DeclineToPrepare.of(name);
            case 15, 16, 17, 18 -> EndTurn.of(name).keeping(keep);
            case 19 -> Action.narrow(Refill.of(name, random.nextInt(4) == 0 ? Mana.MAX : random.nextInt(8)));
            case 20 -> Action.narrow(Drain.of(name, random.nextInt(8)));
            default -> cast(who, random);
        };
    }

    private static PlaneswalkerCast cast(PlaneswalkerCaster who, Random random) {
        String spell = Generators.nameFrom(random, who.prepared().isEmpty() ? who.spells() : who.prepared());
        PlaneswalkerCast cast =
                PlaneswalkerCast.of(who.name(), spell).withX(spell.contains("X") ? random.nextInt(3) : 0);
        if (random.nextInt(3) == 0) {
            cast = cast.withCostChange("Medallion", random.nextInt(6) - 4).withModifier("Focus", random.nextInt(2));
        }
        int x = cast.x();
        Payer payer = Payer.of(who.pool()).withCostChange(cast.adjustments().costChange());
        return switch (random.nextInt(4)) {
            case 0 -> cast.at("the gate");
            case 1 -> cast.keepingBack(mana(random));
            case 2 ->
                cast.paying(who.spells()
                        .find(spell)
                        .flatMap(known -> payer.pay(known.cost(), x).toOption())
                        .getOrElse(() -> Payment.of(mana(random)).withLife(2)));
            default -> cast;
        };
    }

    private static PlaneswalkerCaster caster(String name, Random random) {
        return PlaneswalkerCaster.builder()
                .name(name)
                .will(random.nextInt(4))
                .colors(colors(random))
                .life(Generators.pick(random, List.of(1, 3, 20)))
                .preparing(Generators.pick(random, List.of(Preparing.values())))
                .knows(Vector.fill(random.nextInt(20), () -> Generators.pick(random, SPELLS)))
                .build();
    }

    private static Seq<Color> colors(Random random) {
        return shuffled(List.of(Color.values()), random).take(random.nextInt(6));
    }

    private static Mana mana(Random random) {
        return Mana.of(random.nextInt(3), Generators.pick(random, List.of(Color.values())))
                .plus(Mana.ofColorless(random.nextInt(2)));
    }

    private static <T> Seq<T> shuffled(Iterable<T> items, Random random) {
        java.util.List<T> copy = Vector.ofAll(items).toJavaList();
        Collections.shuffle(copy, random);
        return Vector.ofAll(copy);
    }
}
