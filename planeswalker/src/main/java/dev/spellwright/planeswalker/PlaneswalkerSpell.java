package dev.spellwright.planeswalker;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Spell;
import dev.spellwright.core.rules.Notes;
import dev.spellwright.core.rules.Require;
import dev.spellwright.planeswalker.mana.Color;
import dev.spellwright.planeswalker.mana.ManaCost;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import org.immutables.value.Value;

/** A spell with its cost (P12). What it does is the host's to decide. */
@Value.Immutable(lazyhash = true)
public abstract sealed class PlaneswalkerSpell implements Spell permits ImmutablePlaneswalkerSpell {
    PlaneswalkerSpell() {}

    /** A spell that costs so much mana, with one of each of its colors among it. An artifact has no colors. */
    public static PlaneswalkerSpell of(String name, int amount, Color... colors) {
        return of(name, ManaCost.of(amount, colors));
    }

    /** A spell with a card-style cost, which must parse. For a player's text, call {@link ManaCost#parse} first. */
    public static PlaneswalkerSpell of(String name, String cost) {
        return of(name, ManaCost.parse(cost).getOrElseThrow(Refusal::toException));
    }

    /** A spell with a cost. */
    public static PlaneswalkerSpell of(String name, ManaCost cost) {
        return builder().name(name).cost(cost).build();
    }

    /** Starts a spell, which needs a name and a cost. */
    public static Builder builder() {
        return new Builder();
    }

    @Override
    public abstract String name();

    /** What it costs in combat. */
    public abstract ManaCost cost();

    @Override
    @Value.Default
    public SortedMap<String, String> data() {
        return TreeMap.empty();
    }

    /** Its color identity: every color that its cost names. */
    public final Seq<Color> colors() {
        return cost().colors();
    }

    /** This spell under another name. */
    public abstract PlaneswalkerSpell withName(String name);

    /** This spell at another cost. */
    public abstract PlaneswalkerSpell withCost(ManaCost cost);

    /** This spell with other notes in place of the host's present ones. */
    public final PlaneswalkerSpell withData(Map<String, String> data) {
        return withData(Names.notes(data));
    }

    abstract PlaneswalkerSpell withData(SortedMap<String, String> data);

    /** This spell with one more of the host's notes. */
    public final PlaneswalkerSpell withData(String key, String value) {
        return withData(Notes.plus(data(), key, value));
    }

    @Value.Check
    void check() {
        Require.name("name", name());
    }

    /** Builds a spell, with a setter named like each accessor. */
    public static final class Builder extends ImmutablePlaneswalkerSpell.Builder {
        private SortedMap<String, String> notes = TreeMap.empty();

        Builder() {}

        /** Adds one of the host's notes. */
        @CanIgnoreReturnValue
        public Builder data(String key, String value) {
            notes = Notes.plus(notes, key, value);
            return this;
        }

        @Override
        public PlaneswalkerSpell build() {
            PlaneswalkerSpell spell = super.build();
            return spell.withData(Names.notes(notes.merge(spell.data())));
        }
    }
}
