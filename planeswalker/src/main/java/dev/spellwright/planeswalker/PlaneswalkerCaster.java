package dev.spellwright.planeswalker;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.spellwright.core.Caster;
import dev.spellwright.core.Resource;
import dev.spellwright.core.Roster;
import dev.spellwright.core.rules.Notes;
import dev.spellwright.core.rules.Require;
import dev.spellwright.planeswalker.mana.Color;
import dev.spellwright.planeswalker.mana.Mana;
import dev.spellwright.planeswalker.mana.Payer;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Arrays;
import org.immutables.value.Value;

/** A character: Will, colors, life and an ordered list of spells, and during a combat a {@link Hand}. */
@Value.Immutable(lazyhash = true)
@SuppressWarnings("immutables:from") // Only the spells of another system's caster are not copied.
public abstract sealed class PlaneswalkerCaster implements Caster permits ImmutablePlaneswalkerCaster {
    private static final int MAX_WILL = 1_000_000;

    PlaneswalkerCaster() {}

    /** Starts a character, who needs a name and Will. */
    public static Builder builder() {
        return new Builder();
    }

    @Override
    public abstract String name();

    /** Will, from 0 to 1,000,000, which multiplies each turn's d4 of mana (P2). */
    public abstract int will();

    /** The color identity, in the order that takes a draw's remainder (P3). With none, the mana is colorless. */
    @Value.Default
    public Seq<Color> colors() {
        return List.empty();
    }

    /** Life, from 1 to 1,000,000 and 20 unless given, which only Phyrexian symbols spend (P18). */
    @Value.Default
    public int life() {
        return Payer.DEFAULT_LIFE;
    }

    /** How the player decides whether to prepare spells each turn (P7). Always, unless given. */
    @Value.Default
    public Preparing preparing() {
        return Preparing.ALWAYS;
    }

    /** Each known spell once, in the order learned. */
    @Override
    @Value.Default
    public Roster<PlaneswalkerSpell> spells() {
        return Roster.empty();
    }

    @Value.Default
    Deck deck() {
        return Deck.EMPTY;
    }

    /** The names of the known spells as the player arranged them, from the top, with any repeats (P5). */
    public final Seq<String> list() {
        return deck().names();
    }

    /** What the character holds in the combat under way, even after leaving it. None if they have not been in it. */
    @Value.Default
    public Option<Hand> hand() {
        return Option.none();
    }

    @Override
    @Value.Default
    public SortedMap<String, String> data() {
        return TreeMap.empty();
    }

    /** The unspent mana, which is none without a hand (P4). */
    public final Mana pool() {
        return hand().isDefined() ? hand().get().pool() : Mana.NONE;
    }

    /** The prepared spells, highest in the list first, which are none without a hand. */
    public final Seq<PlaneswalkerSpell> prepared() {
        return List.ofAll(hand()).flatMap(Hand::prepared).map(spells()::get);
    }

    @Override
    public final SortedMap<Resource, Integer> resources() {
        return TreeMap.of(Resource.LIFE, life(), Resource.MANA, pool().total());
    }

    /** This character under another name. */
    public abstract PlaneswalkerCaster withName(String name);

    /** This character with another Will. */
    public abstract PlaneswalkerCaster withWill(int will);

    /** This character with other life. */
    public abstract PlaneswalkerCaster withLife(int life);

    /** This character with another way of deciding whether to prepare. */
    public abstract PlaneswalkerCaster withPreparing(Preparing preparing);

    /** This character with other colors. */
    public final PlaneswalkerCaster withColors(Color... colors) {
        return builder().from(this).colors(colors).build();
    }

    /** This character with a spell in place of the one of its name, or else at the bottom of the list. */
    public final PlaneswalkerCaster withSpell(PlaneswalkerSpell spell) {
        return builder().from(this).spells(spells().with(spell)).build();
    }

    /** This character with every copy of a spell forgotten. */
    public final PlaneswalkerCaster withoutSpell(String spell) {
        Roster<PlaneswalkerSpell> rest = spells().without(spell);
        return SpellListRule.fitted(withSpells(rest).withList(list().filter(rest::contains)), hand());
    }

    /** This character with other notes in place of the host's present ones. */
    public final PlaneswalkerCaster withData(Map<String, String> data) {
        return withData(Notes.copyOf(data));
    }

    abstract PlaneswalkerCaster withData(SortedMap<String, String> data);

    /** This character with one more of the host's notes. */
    public final PlaneswalkerCaster withData(String key, String value) {
        return withData(Notes.plus(data(), key, value));
    }

    // These trust the rules to keep spells, list and hand in step, so that a cast never reads the whole list.
    abstract PlaneswalkerCaster withSpells(Roster<PlaneswalkerSpell> spells);

    abstract PlaneswalkerCaster withDeck(Deck deck);

    final PlaneswalkerCaster withList(Seq<String> list) {
        return withDeck(Deck.of(list.toVector()));
    }

    abstract PlaneswalkerCaster withColors(Seq<Color> colors);

    abstract PlaneswalkerCaster withHand(Option<Hand> hand);

    final PlaneswalkerCaster holding(Hand hand) {
        return withHand(Option.some(hand));
    }

    /** How much more mana the pool can hold. */
    final int room() {
        return Mana.MAX - pool().total();
    }

    @Value.Check
    void check() {
        Require.name("name", name());
        Require.range("will", will(), 0, MAX_WILL);
        Require.range("life", life(), 1, Payer.MAX_LIFE);
    }

    /** Builds a character, with a setter named like each accessor. Known spells that the list omits go at its end. */
    public static final class Builder extends ImmutablePlaneswalkerCaster.Builder {
        private Vector<PlaneswalkerSpell> known = Vector.empty();
        private SortedMap<String, String> notes = TreeMap.empty();

        Builder() {}

        /** Sets the color identity, in the order that takes a draw's remainder. */
        @CanIgnoreReturnValue
        public Builder colors(Color... colors) {
            return colors(List.of(colors));
        }

        /** Arranges the list: the names of known spells from the top, with any repeats. */
        @CanIgnoreReturnValue
        public Builder list(Iterable<String> list) {
            return deck(Deck.of(Names.copyOf("list", list)));
        }

        /** Adds spells in the order of the list. A spell may be given more than once. */
        @CanIgnoreReturnValue
        public Builder knows(PlaneswalkerSpell... spells) {
            return knows(Arrays.asList(spells));
        }

        /** Adds spells in the order of the list. A spell may be given more than once. */
        @CanIgnoreReturnValue
        public Builder knows(Iterable<PlaneswalkerSpell> spells) {
            known = known.appendAll(spells);
            return this;
        }

        /** Adds one of the host's notes. */
        @CanIgnoreReturnValue
        public Builder data(String key, String value) {
            notes = Notes.plus(notes, key, value);
            return this;
        }

        @Override
        public PlaneswalkerCaster build() {
            PlaneswalkerCaster given = super.build();
            Names.requireDistinct("colors", given.colors());
            return SpellListRule.completed(given.withColors(given.colors().toList()), known)
                    .withData(Notes.copyOf(notes.merge(given.data())));
        }
    }
}
