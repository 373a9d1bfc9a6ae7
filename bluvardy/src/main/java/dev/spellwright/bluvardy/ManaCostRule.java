package dev.spellwright.bluvardy;

import dev.spellwright.bluvardy.gear.Attire;
import dev.spellwright.bluvardy.gear.Gear;
import dev.spellwright.bluvardy.gear.Metal;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.Cost;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Resource;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/** B13 to B19: what a spell costs, item by item. */
final class ManaCostRule {
    private ManaCostRule() {}

    /** B19: the cost, if the caster can pay it. */
    static Either<Refusal, Cost> price(Bluvardy rules, BluvardyCaster caster, BluvardySpell spell, BluvardyCast cast) {
        return OvercastingRule.withinReach(caster, spell).flatMap(reached -> {
            Cost cost = cost(rules, caster, spell, cast);
            int needed = cost.total(Resource.MANA);
            return needed > caster.mana()
                    ? Either.left(CoreReason.NOT_ENOUGH.refuse(caster.name(), needed, Resource.MANA, caster.mana()))
                    : Either.right(cost);
        });
    }

    private static Cost cost(Bluvardy rules, BluvardyCaster caster, BluvardySpell spell, BluvardyCast cast) {
        String payer = caster.name();
        int metal = metal(caster.gear());
        Cost items = Cost.of(payer, Resource.MANA, 2 * spell.level(), "spell level")
                .plus(payer, Resource.MANA, metal, "metal")
                .plus(payer, Resource.MANA, armor(caster), "armor")
                .plus(payer, Resource.MANA, -skycladDiscount(rules, caster, spell, metal > 0), "skyclad")
                .plus(payer, Resource.MANA, cast.costAdjustment(), "GM's adjustment");
        Cost adjusted = cast.adjustments().itemised(items, payer, Resource.MANA);
        int sum = adjusted.total(Resource.MANA);
        int atLeastOne = Math.max(1, sum);
        return adjusted.plus(payer, Resource.MANA, atLeastOne - sum, "minimum")
                .plus(payer, Resource.MANA, OvercastingRule.applies(caster, spell) ? atLeastOne : 0, "overcasting");
    }

    /** B14: metal adds 1, once. Mithril and a lone silver dagger are exempt. */
    private static int metal(Gear gear) {
        Seq<Metal> counted = gear.carried().remove(Metal.SILVER_DAGGER);
        return counted.exists(piece -> piece != Metal.MITHRIL) ? 1 : 0;
    }

    /** B15: Clerics and Swordmages pay only 1 for chain or plate. */
    private static int armor(BluvardyCaster caster) {
        boolean magicUser = caster.casterClass() == CasterClass.MAGIC_USER;
        return switch (caster.gear().attire()) {
            case SKYCLAD, CLOTHES, LEATHER, MITHRIL -> 0;
            case STUDDED -> 1;
            case CHAIN -> magicUser ? 2 : 1;
            case PLATE -> magicUser ? 3 : 1;
        };
    }

    /** B16: whoever pays for metal now counts as usually carrying it. */
    private static int skycladDiscount(Bluvardy rules, BluvardyCaster caster, BluvardySpell spell, boolean paysMetal) {
        if (caster.gear().attire() != Attire.SKYCLAD) {
            return 0;
        }
        if (paysMetal || caster.gear().usuallyCarriesMetal()) {
            return 1;
        }
        return rules.skycladDiscount() == SkycladDiscount.PER_SPELL_LEVEL ? spell.level() : caster.level();
    }
}
