package dev.spellwright.fudge;

import static dev.spellwright.testkit.Generators.nameFrom;
import static dev.spellwright.testkit.Generators.pick;

import dev.spellwright.core.Action;
import dev.spellwright.core.Adjustments;
import dev.spellwright.core.Drain;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Refill;
import dev.spellwright.core.Result;
import dev.spellwright.fudge.crafting.Abandon;
import dev.spellwright.fudge.crafting.Craft;
import dev.spellwright.fudge.crafting.Learn;
import dev.spellwright.fudge.duel.Challenge;
import dev.spellwright.fudge.duel.CloseCast;
import dev.spellwright.fudge.duel.Contest;
import dev.spellwright.fudge.duel.Counterspell;
import dev.spellwright.fudge.duel.Decline;
import dev.spellwright.fudge.duel.PowerProjection;
import dev.spellwright.fudge.effects.AddEffect;
import dev.spellwright.fudge.effects.Detect;
import dev.spellwright.fudge.effects.Dispel;
import dev.spellwright.fudge.effects.Effect;
import dev.spellwright.fudge.effects.EndEffect;
import dev.spellwright.fudge.effects.Identify;
import dev.spellwright.fudge.houserules.AffinityTable;
import dev.spellwright.fudge.houserules.CounterBonus;
import dev.spellwright.fudge.houserules.DetectionTable;
import dev.spellwright.fudge.houserules.MemoryLimit;
import dev.spellwright.fudge.houserules.SlotTable;
import dev.spellwright.fudge.houserules.SpellAccess;
import dev.spellwright.fudge.memory.Forget;
import dev.spellwright.fudge.memory.LoseDevice;
import dev.spellwright.fudge.memory.Memorize;
import dev.spellwright.fudge.memory.RecoverDevice;
import dev.spellwright.testkit.GameGenerator;
import dev.spellwright.testkit.Generators;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Random Fudge games that reach every action, switch and kind of state. */
public final class FudgeGenerator implements GameGenerator<FudgeScene> {
    private static final Seq<String> NAMES = List.of("Mira", "Orin", "Zoë", "Old Tam");
    private static final Seq<String> SPELLS = List.of("Bolt", "Ward", "Rain", "Night Veil");
    private static final Seq<String> DEVICES = List.of("pebble", "ring", "Feather", "knot");
    private static final Seq<SpellType> TYPES = List.of(SpellType.FIRE, SpellType.WATER, SpellType.of("Dream"));

    @Override
    public Arbitrary<MagicSystem<FudgeScene>> systems() {
        return Arbitraries.randomValue(FudgeGenerator::system);
    }

    @Override
    public Arbitrary<FudgeScene> scenes() {
        return Combinators.combine(Arbitraries.randomValue(FudgeGenerator::scene), Generators.data())
                .as((scene, data) ->
                        scene.withCaster(scene.casters().toSeq().head().withData(data)));
    }

    @Override
    public Action<FudgeScene, ?> action(FudgeScene scene, Random random) {
        String caster = nameFrom(random, scene.casters());
        if (scene.heldCast().isDefined() && random.nextInt(4) > 0) {
            return random.nextBoolean() ? CloseCast.of() : counter(scene, random);
        }
        String other = nameFrom(random, scene.casters());
        String spell = pick(random, SPELLS);
        String effect = nameFrom(random, scene.effects());
        String device = pick(random, DEVICES);
        boolean oneTurn = flag(random);
        Option<String> castBy = Option.when(random.nextBoolean(), other);
        String magic = castBy.isDefined() ? spell : effect;
        int turns = 1 + random.nextInt(4);
        return switch (random.nextInt(28)) {
            case 0 -> Learn.of(caster, spell(spell, random));
            case 1, 2 ->
                when(
                        oneTurn,
                        Craft.of(caster, spell)
                                .withAdjustments(adjustments(random))
                                .withModifier(modifier(random))
                                .withTurns(turns),
                        Craft::oneTurn);
            case 3 -> new Abandon(caster, pick(random, List.of(Task.values())));
            case 4, 5 ->
                when(
                        oneTurn,
                        Memorize.of(caster, spell, device)
                                .withModifier(modifier(random))
                                .withTurns(turns),
                        Memorize::oneTurn);
            case 6 -> Forget.of(caster, spell);
            case 7 -> LoseDevice.of(caster, device);
            case 8 -> RecoverDevice.of(caster, device);
            case 9 -> random.nextBoolean() ? counter(scene, random) : CloseCast.of();
            case 10 -> Challenge.of(caster, other, 2);
            case 11 ->
                Decline.of(scene.contests().headOption().map(Contest::rival).getOrElse(caster));
            case 12 ->
                when(oneTurn, PowerProjection.of(caster, other, 2 + random.nextInt(2)), PowerProjection::oneTurn);
            case 13 ->
                castBy.toList()
                        .foldLeft(Detect.of(caster, magic, random.nextInt(12)), Detect::castBy)
                        .withModifier(modifier(random));
            case 14 ->
                castBy.toList()
                        .foldLeft(Identify.of(caster, magic), Identify::castBy)
                        .withModifier(modifier(random));
            case 15 ->
                when(flag(random), Dispel.of(caster, effect), Dispel::doubled).withModifier(modifier(random));
            case 16 -> AddEffect.of(Effect.of(spell(spell, random)).on(other));
            case 17 -> EndEffect.of(effect);
            case 18 -> Join.of(caster(pick(random, NAMES), random));
            case 19 -> random.nextBoolean() ? Leave.of(caster) : PassTime.months(1);
            case 20 -> Edit.of(caster(random.nextBoolean() ? caster : caster.toUpperCase(Locale.ROOT), random));
            case 21 -> Restore.of(caster, random.nextInt(10));
            case 22 ->
                Action.<FudgeScene, Result>narrow(
                        random.nextInt(3) > 0 ? Refill.of(caster, random.nextInt(10)) : Drain.of(caster, turns));
            case 23 -> random.nextBoolean() ? PassTime.rounds(turns) : PassTime.days(turns * 2);
            default ->
                cast(
                        scene,
                        FudgeCast.of(caster, spell)
                                .withAdjustments(adjustments(random))
                                .withTurns(turns),
                        other,
                        random);
        };
    }

    private static FudgeCast cast(FudgeScene scene, FudgeCast plain, String target, Random random) {
        FudgeCast cast = switch (random.nextInt(3)) {
            case 0 -> plain.at(target);
            case 1 -> plain.against(target, trait(random).plus(-2));
            default -> plain.withModifier(modifier(random));
        };
        FudgeCast opposed = random.nextInt(3) == 0 ? cast.withCounter(counter(scene, random)) : cast;
        return random.nextBoolean() ? opposed.heldOpen() : opposed;
    }

    private static Counterspell counter(FudgeScene scene, Random random) {
        Counterspell plain = Counterspell.by(nameFrom(random, scene.casters()));
        return when(flag(random), plain, Counterspell::doubled).withModifier(modifier(random));
    }

    private static MagicSystem<FudgeScene> system(Random random) {
        Fudge rules = Fudge.standard()
                .withMemoryLimit(pick(random, List.of(MemoryLimit.values())))
                .withCounterBonus(pick(random, List.of(CounterBonus.values())))
                .withSpellAccess(pick(random, List.of(SpellAccess.values())));
        if (random.nextBoolean()) {
            return rules;
        }
        return rules.withAffinityTable(AffinityTable.STANDARD.plus(TYPES.last(), SpellType.FIRE))
                .withSlotTable(SlotTable.of(Trait.POOR, 1, 1, 2).withPerStepBeyond(1))
                .withDetectionTable(DetectionTable.of(
                        List.of(new DetectionTable.PowerRow(1, Trait.FAIR, 8)),
                        List.of(new DetectionTable.DistanceRow(3, -1)),
                        2));
    }

    private static FudgeScene scene(Random random) {
        return FudgeScene.of(NAMES.take(1 + random.nextInt(NAMES.size())).map(name -> caster(name, random)));
    }

    private static FudgeCaster caster(String name, Random random) {
        FudgeCaster.Builder caster = FudgeCaster.builder()
                .name(name)
                .reasoning(trait(random))
                .willpower(trait(random))
                .magic(Option.when(random.nextInt(10) > 0, trait(random)))
                .realm(pick(random, List.of(Realm.values())))
                .skill(Option.when(random.nextInt(10) > 0, trait(random)))
                .affinity(Option.when(random.nextBoolean(), pick(random, TYPES)))
                .power(4 + random.nextInt(6))
                .maxPower(9)
                .defence(random.nextInt(2))
                .knows(SPELLS.take(3).map(spell -> spell(spell, random)));
        for (int i = random.nextInt(3); i > 0; i--) {
            caster.memorized(SPELLS.get(i - 1), DEVICES.get(i - 1));
        }
        // The worst backfires are too rare to wait for.
        return switch (random.nextInt(16)) {
            case 0 -> caster.stunned(true).build();
            case 1, 2 -> caster.willpowerToRegain(2).daysRested(9).build();
            case 3 -> caster.daysWithoutCasting(3).build();
            case 4 -> caster.castingLostForGood(true).willpowerToRegain(1).build();
            default -> caster.build();
        };
    }

    private static FudgeSpell spell(String name, Random random) {
        return FudgeSpell.of(name, 1 + random.nextInt(3), trait(random).plus(-2))
                .withDifficulty(trait(random).plus(-2))
                .withType(Option.when(random.nextBoolean(), pick(random, TYPES)))
                .withLasting(random.nextInt(3) == 0)
                .withList(Option.when(random.nextInt(4) == 0, "Hedge Lore"))
                .withData("dice", "2d6");
    }

    private static Adjustments adjustments(Random random) {
        return random.nextBoolean()
                ? Adjustments.NONE
                : Adjustments.NONE
                        .withModifier("Focus", modifier(random))
                        .withCostChange("Ley line", random.nextInt(6) - 4);
    }

    private static Trait trait(Random random) {
        return Trait.of(random.nextInt(5) - 1);
    }

    private static int modifier(Random random) {
        return random.nextInt(3) - 1;
    }

    private static boolean flag(Random random) {
        return pick(random, List.of(false, true));
    }

    private static <T> T when(boolean set, T action, UnaryOperator<T> with) {
        return set ? with.apply(action) : action;
    }
}
