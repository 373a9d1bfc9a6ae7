package dev.spellwright.core;

import dev.spellwright.core.text.Template;
import dev.spellwright.core.text.Text;
import io.vavr.collection.List;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Why something is not allowed. Nothing has changed, and no die was rolled. */
public final class Refusal {
    /** A detail may echo whatever a player typed, so it is cut to a length that a message can carry. */
    private static final int DETAIL_LENGTH = 500;

    private final Reason reason;
    private final String[] details;

    Refusal(Reason reason, Object[] details) {
        this.reason = reason;
        this.details = new String[details.length];
        for (int i = 0; i < details.length; i++) {
            this.details[i] = Text.shorten(details[i].toString(), DETAIL_LENGTH);
        }
    }

    /** A refusal read back from a record of its reason and {@link #details()}. A detail that it has gained since is empty. */
    public static Refusal of(Reason reason, SortedMap<String, String> details) {
        List<String> names = Template.placeholders(reason.template());
        if (!names.containsAll(details.keySet())) {
            throw new InvalidValueException("details", "must have only these keys: " + names.mkString(", "));
        }
        return new Refusal(
                reason, names.map(name -> details.getOrElse(name, "")).toJavaArray());
    }

    /** The kind of refusal: a constant of {@link CoreReason} or of a system's own enum. */
    public Reason reason() {
        return reason;
    }

    /** The reason as a code that is kept from release to release, such as "unknown-spell". */
    public String code() {
        return reason.code();
    }

    /** The names and numbers involved, by the placeholders of the reason's template. */
    public SortedMap<String, String> details() {
        List<String> names = Template.placeholders(reason.template());
        if (names.size() != details.length) {
            throw new IllegalStateException(code() + " takes " + names.mkString(", ") + " but got " + details.length);
        }
        return TreeMap.ofEntries(names.zip(Arrays.asList(details)));
    }

    /** A line of English that says what is wrong and what to do. The wording may change between releases. */
    public String message() {
        return message(reason.template());
    }

    /** The message in the host's own words, with each {@code {placeholder}} filled from the details. */
    public String message(String template) {
        return Text.oneLine(Template.fill(template, details()));
    }

    /** This refusal as an exception, for {@code getOrElseThrow(Refusal::toException)}. */
    public RefusedException toException() {
        return new RefusedException(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Refusal that && reason.equals(that.reason) && Arrays.equals(details, that.details);
    }

    @Override
    public int hashCode() {
        return 31 * reason.name().hashCode() + Arrays.hashCode(details);
    }

    @Override
    public String toString() {
        return code() + ": " + message();
    }
}
