package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import dev.spellwright.planeswalker.mana.Color;
import dev.spellwright.planeswalker.mana.Mana;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/**
 * Moves the remainder of this turn's draw to other colors (P3). The player may do so, and think again, until they
 * cast, end the turn or are drained.
 *
 * @param caster the character's name
 * @param colors the colors that get one more than the others, as many as the remainder
 */
public record PlaceRemainder(String caster, Seq<Color> colors) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public PlaceRemainder {
        requireNonNull(caster, "caster");
        colors = Names.copyOf("colors", colors);
    }

    /** The remainder on these colors. */
    public static PlaceRemainder of(String caster, Color... colors) {
        return new PlaceRemainder(caster, List.of(colors));
    }

    @Override
    public Either<Refusal, Plan<PlaneswalkerScene, Result>> check(Planeswalker rules, PlaneswalkerScene scene) {
        return Who.onTurn(scene, caster).flatMap(who -> place(scene, who));
    }

    private Either<Refusal, Plan<PlaneswalkerScene, Result>> place(PlaneswalkerScene scene, PlaneswalkerCaster who) {
        Combat combat = scene.combat().get();
        Seq<Color> before = combat.remainder();
        if (before.isEmpty()) {
            return Either.left(PlaneswalkerReason.NO_REMAINDER.refuse(who.name()));
        }
        if (colors.size() != before.size() || !Names.minus(colors, who.colors()).isEmpty()) {
            return Either.left(
                    PlaneswalkerReason.UNEVEN_SPLIT.refuse(who.name(), before.size(), Words.colors(who.colors())));
        }
        Mana taken = ManaDraw.each(1, before.removeAll(colors));
        Mana pool = who.pool().minus(taken).plus(ManaDraw.each(1, colors.removeAll(before)));
        Seq<Color> after = who.colors().filter(colors::contains);
        return Proceedings.plan(scene.with(combat.withRemainder(after)), now -> {
            now.set(who.name(), now.hand(who.name()).withPool(pool));
            now.tell(new PlaneswalkerEvent.RemainderPlaced(who.name(), after));
        });
    }

    /** Every placing of the turn's remainder on a character's colors but the present one. */
    static Seq<PlaceRemainder> alternatives(PlaneswalkerCaster who, Combat combat) {
        return who.colors()
                .combinations(combat.remainder().size())
                .filter(colors -> !colors.containsAll(combat.remainder()))
                .map(colors -> new PlaceRemainder(who.name(), colors));
    }

    @Override
    public String describe() {
        return caster + " puts the remainder on " + Words.colors(colors);
    }
}
