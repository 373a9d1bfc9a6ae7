package dev.spellwright.duel;

import dev.spellwright.core.Adjustments;
import dev.spellwright.core.SpellAction;
import dev.spellwright.core.Table;
import dev.spellwright.core.TableView;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.duel.SpellEffect.Kind;
import dev.spellwright.duel.Standing.Lasting;
import io.vavr.collection.Seq;
import java.util.function.Predicate;

/** D5: effects that last, and the wards, modifiers and discounts of D4. */
final class LastingRule {
    /** As many of a kind as can count at once, which leaves room for a host's own. */
    private static final int MOST_ADJUSTMENTS = 50;

    private LastingRule() {}

    /** What recurs does nothing yet. Anything else is rolled now, once. */
    static void leave(Table<DuelState> table, int bearer, Lasting cast) {
        Standing standing = table.state().standing(bearer);
        String name = table.state().duelist(bearer).name();
        Lasting lasting = cast.kind().recurs() ? cast : rolled(table, cast);
        if (lasting.kind() == Kind.WARD) {
            standing = warded(standing, lasting);
            table.tell(new DuelEvent.Warded(name, standing.ward()));
        } else {
            standing = standing.withLasting(renewed(standing.lasting(), lasting));
            table.tell(new DuelEvent.Lasts(
                    name,
                    lasting.spell(),
                    lasting.kind(),
                    (lasting.kind() == Kind.MODIFIER && lasting.amount().max() >= 0 ? "+" : "") + lasting.amount(),
                    lasting.turnsLeft()));
        }
        EffectRule.change(table, bearer, standing);
    }

    private static Lasting rolled(Table<DuelState> table, Lasting cast) {
        int least = cast.kind() == Kind.MODIFIER ? -Adjustments.MAX_MODIFIER : 0;
        int amount = Math.max(
                least, Math.min(table.roll(cast.caster(), cast.spell(), cast.amount()), Duelist.MAX_HIT_POINTS));
        return new Lasting(
                cast.caster(),
                cast.spell(),
                cast.number(),
                cast.kind(),
                DiceExpression.parse(Integer.toString(amount)).get(),
                cast.turnsLeft());
    }

    /** The same caster's same spell starts the count again, and does not stack. */
    private static Seq<Lasting> renewed(Seq<Lasting> all, Lasting lasting) {
        int earlier = all.indexWhere(lasting::isSameAs);
        return earlier < 0 ? all.append(lasting) : all.update(earlier, lasting);
    }

    /** The larger ward stays, with its own count. One with no end needs no entry. */
    private static Standing warded(Standing standing, Lasting ward) {
        int amount = ward.amount().max();
        if (amount <= standing.ward() && !standing.lasting().exists(ward::isSameAs)) {
            return standing;
        }
        Seq<Lasting> others = standing.lasting().filter(lasting -> lasting.kind() != Kind.WARD);
        return standing.with(standing.hitPoints(), Math.max(amount, standing.ward()))
                .withLasting(ward.turnsLeft().isEmpty() ? others : others.append(ward));
    }

    /** Each effect counts the turn, and those that recur are rolled, oldest first. */
    static void beginTurn(Table<DuelState> table) {
        int bearer = table.state().currentNumber();
        Standing standing = table.state().standing(bearer);
        EffectRule.change(table, bearer, standing.withLasting(standing.lasting().map(Lasting::older)));
        for (Lasting lasting : standing.lasting()) {
            if (lasting.kind().recurs() && !table.state().standing(bearer).isOut()) {
                EffectRule.apply(
                        table,
                        bearer,
                        lasting.kind(),
                        lasting.spell(),
                        table.roll(lasting.caster(), lasting.spell(), lasting.amount()));
            }
        }
        wearOff(
                table,
                bearer,
                lasting -> lasting.kind().recurs() && lasting.turnsLeft().contains(0));
    }

    static void endTurn(Table<DuelState> table) {
        wearOff(
                table,
                table.state().currentNumber(),
                lasting -> lasting.turnsLeft().contains(0));
    }

    private static void wearOff(Table<DuelState> table, int bearer, Predicate<Lasting> spent) {
        Seq<Lasting> all = table.state().standing(bearer).lasting();
        if (all.isEmpty() || !all.exists(spent)) {
            return;
        }
        Seq<Lasting> staying = all.filter(spent.negate());
        for (String spell : all.filter(gone -> !staying.exists(gone::isFrom))
                .map(Lasting::spell)
                .distinct()) {
            table.tell(new DuelEvent.WoreOff(table.state().duelist(bearer).name(), spell));
        }
        end(table, bearer, spent);
    }

    static void end(Table<DuelState> table, int bearer, Predicate<Lasting> ending) {
        Standing standing = table.state().standing(bearer);
        boolean ward = standing.lasting().exists(ending.and(lasting -> lasting.kind() == Kind.WARD));
        EffectRule.change(
                table,
                bearer,
                standing.with(standing.hitPoints(), ward ? 0 : standing.ward())
                        .withLasting(standing.lasting().filter(ending.negate())));
    }

    /** The caster's modifiers and discounts, each by its spell's name, and cut where their sum would pass its range. */
    static Adjustments adjustments(TableView<DuelState> table, SpellAction<?, ?> attempt) {
        Adjustments all = Adjustments.NONE;
        for (Lasting lasting : table.state().standing(attempt.caster()).lasting()) {
            if (lasting.kind() == Kind.MODIFIER && all.modifiers().size() < MOST_ADJUSTMENTS) {
                all = all.withModifier(
                        lasting.spell(),
                        fitting(
                                lasting.amount().max(),
                                all.modifier(),
                                attempt.adjustments().modifier(),
                                Adjustments.MAX_MODIFIER));
            } else if (lasting.kind() == Kind.DISCOUNT && all.costChanges().size() < MOST_ADJUSTMENTS) {
                all = all.withCostChange(
                        lasting.spell(),
                        fitting(
                                -lasting.amount().max(),
                                all.costChange(),
                                attempt.adjustments().costChange(),
                                Adjustments.MAX_COST_CHANGE));
            }
        }
        return all;
    }

    private static int fitting(int amount, int sum, int given, int limit) {
        int most = Math.min(limit, limit - Math.max(sum, sum + given));
        int least = Math.max(-limit, -limit - Math.min(sum, sum + given));
        return Math.max(least, Math.min(amount, most));
    }
}
