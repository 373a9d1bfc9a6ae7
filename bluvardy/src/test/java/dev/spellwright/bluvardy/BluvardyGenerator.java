package dev.spellwright.bluvardy;

import dev.spellwright.bluvardy.gear.Attire;
import dev.spellwright.bluvardy.gear.Gear;
import dev.spellwright.bluvardy.gear.Metal;
import dev.spellwright.bluvardy.verse.RhymeGrade;
import dev.spellwright.bluvardy.verse.RhymeJudge;
import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.Drain;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Refill;
import dev.spellwright.testkit.GameGenerator;
import dev.spellwright.testkit.Generators;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Random Bluvardy games, with few enough couplets that many go stale. */
public final class BluvardyGenerator implements GameGenerator<BluvardyScene> {
    private static final List<String> NAMES = List.of("Ysolde", "Brother Anselm", "Zoë");
    private static final List<String> COUPLETS = List.of(
            "Out of night\nkindle light",
            "Wake, old stone / walk alone",
            "“Rise, O fire,”\r\nhigher, higher! 🔥",
            "Still the air / everywhere",
            "Come, cold rain / fall again",
            "Lock and key / yield to me",
            "Out of the night / kindle a light",
            "Stars by night / give us light",
            "Wake, old stone / rise, O fire / walk alone / ever higher");
    private static final List<String> DOUBTFUL =
            List.of("a cat / a dog", "all time / is mine", "hail Zorth / of the north", "ночь / дочь", "one line");

    @Override
    public Arbitrary<MagicSystem<BluvardyScene>> systems() {
        return Combinators.combine(
                        Arbitraries.of(Overcasting.class),
                        Arbitraries.of(SkycladDiscount.class),
                        Arbitraries.of(CoupletScope.class),
                        Arbitraries.of(RhymeGrade.PERFECT, RhymeGrade.NEAR, RhymeGrade.SPELLING),
                        Arbitraries.of(true, true, false),
                        Arbitraries.of(RhymeScheme.class),
                        Arbitraries.of(Staleness.class))
                .as((overcasting, skyclad, scope, grade, bySound, scheme, staleness) -> Bluvardy.standard()
                        .withRhymeScheme(scheme)
                        .withStaleness(staleness)
                        .withOvercasting(overcasting)
                        .withSkycladDiscount(skyclad)
                        .withCoupletScope(scope)
                        .withJudge(bySound ? RhymeJudge.bySound() : RhymeJudge.bySpelling())
                        .withLeastGrade(bySound ? grade : RhymeGrade.SPELLING));
    }

    @Override
    public Arbitrary<BluvardyScene> scenes() {
        return Combinators.combine(Arbitraries.longs(), Generators.data()).as((seed, data) -> {
            Random random = new Random(seed);
            return BluvardyScene.of(NAMES.take(1 + random.nextInt(2))
                    .map(name -> caster(name, random)
                            .withData(data)
                            .withSpell(BluvardySpell.of("Ward", 2).withData(data))));
        });
    }

    @Override
    public Action<BluvardyScene, ?> action(BluvardyScene scene, Random random) {
        String name = Generators.nameFrom(random, scene.casters());
        return switch (random.nextInt(20)) {
            case 0, 1 -> Join.of(caster(Generators.pick(random, NAMES), random));
            case 2 -> Leave.of(name);
            case 3, 4 -> Edit.of(caster(name, random));
            case 5, 6, 7 -> Restore.of(name, random.nextInt(40));
            case 8 -> Action.narrow(Refill.of(name, random.nextInt(40)));
            case 9 -> Action.narrow(Drain.of(name, random.nextInt(10)));
            default -> cast(name, random);
        };
    }

    /** Four couplets that both judges accept, which is enough for every spell here. */
    @Override
    public Cast complete(Cast cast, BluvardyScene scene, Random random) {
        int round = random.nextInt(4);
        return cast.saying(List.of("night / light", "stone / bone", "rain / pain", "cold / gold")
                .map(ends -> "Round " + round + " of " + ends)
                .mkString("\n"));
    }

    /** Any caster, who knows "Spell 1" to "Spell 4", each of that level. */
    public static BluvardyCaster caster(String name, Random random) {
        int mana = random.nextInt(60);
        Seq<Metal> carried = List.fill(random.nextInt(3), () -> pick(random, Metal.values()));
        return BluvardyCaster.builder()
                .name(name)
                .casterClass(pick(random, CasterClass.values()))
                .level(1 + random.nextInt(9))
                .intelligence(3 + random.nextInt(16))
                .wisdom(3 + random.nextInt(16))
                .quarters(random.nextInt(5))
                .mana(mana)
                .maxMana(mana + random.nextInt(30))
                .highestSpellLevel(Option.when(random.nextInt(4) == 0, random.nextInt(5)))
                .gear(Gear.of(pick(random, Attire.values()))
                        .withCarried(carried)
                        .withUsuallyCarriesMetal(random.nextBoolean()))
                .knows(List.rangeClosed(1, 4).map(level -> BluvardySpell.of("Spell " + level, level)))
                .build();
    }

    private static BluvardyCast cast(String caster, Random random) {
        String verse = List.fill(
                        1 + random.nextInt(2),
                        () -> Generators.pick(random, random.nextInt(5) == 0 ? DOUBTFUL : COUPLETS))
                .mkString("\n");
        BluvardyCast cast = BluvardyCast.of(caster, "spell " + (1 + random.nextInt(random.nextInt(5) + 1)), verse)
                .withModifier(random.nextInt(7) - 3)
                .withCostAdjustment(random.nextInt(7) - 4)
                .withModifier("Focus", random.nextInt(3))
                .withCostChange("Ley line", -random.nextInt(3))
                .withRuling(random.nextBoolean() ? RhymeRuling.BY_JUDGE : pick(random, RhymeRuling.values()));
        return random.nextBoolean() ? cast.at("the door") : cast;
    }

    private static <T> T pick(Random random, T[] values) {
        return Generators.pick(random, Arrays.asList(values));
    }
}
