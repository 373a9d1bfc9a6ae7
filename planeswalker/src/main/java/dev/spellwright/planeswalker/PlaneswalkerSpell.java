package dev.spellwright.planeswalker;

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
@Value.Immutable(builder = false, lazyhash = true)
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
        return ImmutablePlaneswalkerSpell.of(name, cost, TreeMap.empty());
    }

    @Override
    public abstract String name();

    /** What it costs in combat. */
    public abstract ManaCost cost();

    @Override
    public abstract SortedMap<String, String> data();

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
        return withData(Notes.copyOf(data));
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
}
