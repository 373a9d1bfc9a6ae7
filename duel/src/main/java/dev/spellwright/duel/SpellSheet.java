package dev.spellwright.duel;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.Named;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Spell;
import dev.spellwright.json.Document;
import dev.spellwright.json.Faults;
import dev.spellwright.json.JsonFormat;
import dev.spellwright.json.Shape;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/**
 * A system's spells with their effects, as a designer keeps them in a spreadsheet.
 *
 * @param rows the spells, in order
 */
public record SpellSheet(Roster<Row> rows) {
    /**
     * One spell.
     *
     * @param spell what it takes to cast
     * @param effects what it does in a duel
     */
    public record Row(Spell spell, Seq<SpellEffect> effects) implements Named {
        /** Checks the number of effects. */
        public Row {
            effects = new DuelSpell(spell.name(), effects).effects();
        }

        @Override
        public String name() {
            return spell.name();
        }
    }

    /** Rejects null. */
    public SpellSheet {
        requireNonNull(rows, "rows");
    }

    /** Reads CSV with a column for each key of the system's spell, and one for effects. It is refused with all its {@link Faults}. */
    public static Either<Refusal, SpellSheet> read(JsonFormat<?> format, Document document) {
        return format.readSheet(document, row(format)).map(SpellSheet::new);
    }

    /** CSV that {@link #read} reads back the same. */
    public Document write(JsonFormat<?> format) {
        return format.writeSheet(rows, row(format));
    }

    /** The spells, for casters to know. */
    public Roster<Spell> spells() {
        return Roster.ofAll(rows.toSeq().map(Row::spell));
    }

    /** What they do, for a {@link Duel}. */
    public Roster<DuelSpell> effects() {
        return Roster.ofAll(rows.toSeq().map(row -> new DuelSpell(row.name(), row.effects)));
    }

    static Shape<Row> row(JsonFormat<?> format) {
        return Shape.of(
                Row::new,
                format.spell().inline(Row::spell),
                DuelFormat.EFFECTS
                        .as(effects -> numbered(format.name(), effects), effects -> effects)
                        .key("effects", Row::effects, List.empty()));
    }

    /** Starting the duel would find this too, but only once, and not say where. */
    private static Seq<SpellEffect> numbered(String system, Seq<SpellEffect> effects) {
        for (Style style : Style.of(system)) {
            for (String name : effects.flatMap(effect -> effect.amount().names())) {
                if (!style.numberNames().contains(name)) {
                    throw new InvalidValueException(
                            "effects",
                            "can name only " + style.numberNames().mkString("@", " and @", "") + " in " + system
                                    + ", not @" + name);
                }
            }
        }
        return effects;
    }
}
