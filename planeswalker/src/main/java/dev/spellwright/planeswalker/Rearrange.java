package dev.spellwright.planeswalker;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Casters;
import dev.spellwright.core.rules.Plan;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import java.util.Arrays;

/**
 * Puts a character's list in another order, outside combat (P5).
 *
 * @param caster the character's name
 * @param list the names of the spells from the top, each as often as the list has it now
 */
public record Rearrange(String caster, Seq<String> list) implements PlaneswalkerAction<Result> {
    /** Rejects nulls. */
    public Rearrange {
        requireNonNull(caster, "caster");
        list = Names.copyOf("list", list);
    }

    /** The list in this order. */
    public static Rearrange of(String caster, String... list) {
        return of(caster, Arrays.asList(list));
    }

    /** The list in this order. */
    public static Rearrange of(String caster, Iterable<String> list) {
        return new Rearrange(caster, Vector.ofAll(list));
    }

    @Override
    public Either<Refusal, Plan<PlaneswalkerScene, Result>> check(Planeswalker rules, PlaneswalkerScene scene) {
        return Casters.find(scene.casters(), caster).flatMap(who -> {
            if (scene.isFighting(who)) {
                return Either.left(PlaneswalkerReason.LIST_LOCKED.refuse(who.name()));
            }
            Seq<String> arranged = Names.spelled(list, who.spells()).toList();
            Seq<String> missing = Names.minus(who.list(), arranged);
            Seq<String> extra = Names.minus(arranged, who.list());
            if (!missing.isEmpty() || !extra.isEmpty()) {
                return Either.left(PlaneswalkerReason.NOT_THE_SAME_SPELLS.refuse(
                        who.name(), Words.spells(missing), Words.spells(extra)));
            }
            return Proceedings.plan(
                    scene.with(who.withList(arranged)),
                    now -> now.tell(new PlaneswalkerEvent.ListRearranged(who.name())));
        });
    }

    @Override
    public String describe() {
        return caster + " rearranges their spells";
    }
}
