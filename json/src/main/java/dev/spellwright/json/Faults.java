package dev.spellwright.json;

import dev.spellwright.core.Reason;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.rules.Require;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/**
 * The reason of a refusal for several faults in one hand-written file. Its code is "several-faults", and its message
 * gives them all on one line. To show each on a line of its own, use {@link #in}.
 *
 * @param all each fault as the refusal that it would be alone, in the order of the file
 * @param more whether reading stopped at {@link #MAX} faults and there were others
 */
public record Faults(Seq<Refusal> all, boolean more) implements Reason {
    /** The most faults that one reading reports. */
    public static final int MAX = 50;

    private static final int LETTERS = 26;

    /** Checks that there are from 2 to {@link #MAX}. */
    public Faults {
        all = all.toList();
        Require.range("faults", all.size(), 2, MAX);
    }

    /** The faults that any refusal stands for: several, or just itself. */
    public static Seq<Refusal> in(Refusal refusal) {
        return refusal.reason() instanceof Faults faults ? faults.all : List.of(refusal);
    }

    /** One refusal for one or more others, which may themselves stand for several. Only the first {@link #MAX} are kept. */
    public static Refusal refusal(Iterable<Refusal> refusals) {
        Seq<Refusal> given = List.ofAll(refusals);
        Seq<Refusal> all = given.flatMap(Faults::in);
        boolean more = all.size() > MAX || given.exists(each -> each.reason() instanceof Faults some && some.more);
        return all.size() == 1 ? all.head() : new Faults(all.take(MAX), more).refusal();
    }

    Refusal refusal() {
        return refuse(all.map(Refusal::message).toJavaArray());
    }

    @Override
    public String name() {
        return "SEVERAL_FAULTS";
    }

    /** A placeholder is letters alone, so the faults are lettered. */
    @Override
    public String template() {
        return List.range(0, all.size())
                .map(i -> "{fault" + (char) ('A' + i / LETTERS) + (char) ('a' + i % LETTERS) + "}")
                .mkString((more ? "The first " : "There are ") + all.size() + " faults: ", " ", "");
    }
}
