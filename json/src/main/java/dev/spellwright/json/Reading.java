package dev.spellwright.json;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.Roster;
import dev.spellwright.core.Spell;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.text.Text;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;

/** One reading of one document: what it may refer to without holding it, and how many faults are worth finding. */
final class Reading {
    /** The format that is written. Raise this when a released key changes, and keep reading the earlier versions. */
    static final int VERSION = 2;

    /** What a format was given, for its documents to refer to. */
    record Supplies(Roster<Spell> spells, Option<Dice> hostDice, Function<String, Either<Refusal, Document>> sheets) {
        static final Supplies NONE = new Supplies(
                Roster.empty(),
                Option.none(),
                name -> Either.left(JsonReason.UNREADABLE_FILE.refuse(
                        name, "this program supplies no spreadsheets, as it could with format.withSheets")));
    }

    private final Supplies supplies;
    private final int mostFaults;
    private final Set<String> faultySpells = new HashSet<>();
    private Roster<Spell> spells;
    private int version = VERSION;

    Reading(Supplies supplies, int mostFaults) {
        this.supplies = supplies;
        this.spells = supplies.spells;
        this.mostFaults = mostFaults;
    }

    Option<Dice> hostDice() {
        return supplies.hostDice;
    }

    Either<Refusal, Document> sheet(String name) {
        return supplies.sheets.apply(name);
    }

    int version() {
        return version;
    }

    void setVersion(int saved) {
        version = saved;
    }

    void list(Spell spell) {
        spells = spells.with(spell);
    }

    void listFaulty(String name) {
        faultySpells.add(Text.fold(name));
    }

    /** To name a spell that is itself at fault is no second fault. The empty name stands for any. */
    <P> P spellNamed(Node node, Class<P> type) {
        String name = node.scalar("a name");
        return spells.find(name)
                .filter(type::isInstance)
                .map(type::cast)
                .getOrElseThrow(() -> faultySpells.contains(Text.fold(name)) || faultySpells.contains("")
                        ? new Unreadable(List.empty(), Option.none())
                        : node.wrong("a whole spell, or the name of a listed one (" + spells.summary() + ")"));
    }

    Findings findings() {
        return new Findings();
    }

    /** The faults among the parts of one list or object. */
    final class Findings {
        private Seq<Refusal> faults = List.empty();
        private boolean any;

        boolean any() {
            return any;
        }

        /** Goes on past a fault, unless there are enough. */
        void add(Unreadable found) {
            any = true;
            faults = faults.appendAll(found.faults());
            if (faults.size() >= mostFaults) {
                report();
            }
        }

        void report() {
            if (any) {
                throw new Unreadable(faults, Option.none());
            }
        }
    }
}
