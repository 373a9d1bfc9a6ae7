package dev.spellwright.duel;

import static java.util.Objects.requireNonNull;

import dev.spellwright.core.Refusal;
import dev.spellwright.core.notation.DiceExpression;
import dev.spellwright.core.rules.Require;
import dev.spellwright.core.text.Text;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One thing that a spell does when it works (D4, D5). As text it reads {@code damage 2d6+1}, {@code heal 1d4 for 3} or
 * {@code modifier -1 for 2 on caster}.
 *
 * @param kind what it does
 * @param amount how much, which may name the cast's numbers, such as {@code @level}
 * @param turns for how many of the bearer's turns it lasts, up to 1,000. With 0 it happens at once, and a ward, modifier or
 *     discount has no end.
 * @param bearer whom it falls on. By default that is the target, but help in a spell that also harms falls on the caster.
 */
public record SpellEffect(Kind kind, DiceExpression amount, int turns, Option<Bearer> bearer) {
    static final int MAX_TURNS = 1_000;
    private static final int MAX_TEXT = 20_000;
    private static final Pattern ENDING =
            Pattern.compile("(?:^| )(?:for ([0-9]{1,9})(?: turns?)?|on (?:the )?(caster|self|target))$");

    /** What an effect does. */
    public enum Kind {
        /** Lowers the bearer's ward, and then their hit points. */
        DAMAGE,
        /** Raises hit points, to no more than they began with. */
        HEAL,
        /** Absorbs that much damage. Of two wards the larger stays. */
        WARD,
        /** Takes mana or power. */
        DRAIN,
        /** Gives mana or power. */
        RESTORE,
        /** Adds to the bearer's casting rolls, for better or worse. */
        MODIFIER,
        /** Lowers what the bearer's spells cost. */
        DISCOUNT;

        /** Whether, if it lasts, it is rolled anew on each turn (D5). */
        boolean recurs() {
            return this != WARD && this != MODIFIER && this != DISCOUNT;
        }

        /** The kind as a lower-case word. */
        public String summary() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Whom an effect falls on. */
    public enum Bearer {
        /** Whoever the spell is aimed at. */
        TARGET,
        /** Whoever cast it. */
        CASTER
    }

    /** Checks the range. */
    public SpellEffect {
        requireNonNull(kind, "kind");
        requireNonNull(amount, "amount");
        Require.range("turns", turns, 0, MAX_TURNS);
        requireNonNull(bearer, "bearer");
    }

    /** An effect that does not last, with an amount that must parse. For a player's text, call {@link #parseAll}. */
    public static SpellEffect of(Kind kind, String amount) {
        return new SpellEffect(
                kind, DiceExpression.parse(amount).getOrElseThrow(Refusal::toException), 0, Option.none());
    }

    /** Reads effects parted by semicolons or line breaks, in any letter case. Blank text is none. */
    public static Either<Refusal, Seq<SpellEffect>> parseAll(String text) {
        if (text.length() > MAX_TEXT) {
            return Either.left(
                    DuelReason.UNREADABLE_EFFECT.refuse(text, "it is longer than " + MAX_TEXT + " characters"));
        }
        return Either.traverseRight(
                List.of(text.split("[;\r\n]", -1))
                        .filter(part -> !Text.fold(part).isEmpty()),
                SpellEffect::parse);
    }

    private static Either<Refusal, SpellEffect> parse(String typed) {
        String rest = Text.fold(typed);
        int turns = -1;
        Option<Bearer> bearer = Option.none();
        for (Matcher ending = ENDING.matcher(rest); ending.find(); ending = ENDING.matcher(rest)) {
            if (ending.group(1) != null ? turns >= 0 : bearer.isDefined()) {
                return unreadable(typed, "it says twice how long it lasts or whom it falls on");
            } else if (ending.group(1) != null) {
                turns = Integer.parseInt(ending.group(1));
            } else {
                bearer = Option.some(ending.group(2).equals("target") ? Bearer.TARGET : Bearer.CASTER);
            }
            rest = rest.substring(0, ending.start());
        }
        if (turns == 0 || turns > MAX_TURNS) {
            return unreadable(typed, "it must last from 1 to " + MAX_TURNS + " turns");
        }
        String[] words = rest.split(":? ", 2);
        Option<Kind> kind = List.of(Kind.values()).find(each -> each.summary().equals(words[0]));
        if (kind.isEmpty() || words.length < 2) {
            return unreadable(
                    typed,
                    "it must start with one of "
                            + List.of(Kind.values()).map(Kind::summary).mkString(", ") + ", and an amount");
        }
        Either<Refusal, DiceExpression> amount = DiceExpression.parse(words[1]);
        return amount.isLeft()
                ? unreadable(
                        typed,
                        "its amount, " + words[1] + ", is not dice notation. "
                                + amount.getLeft().message().replaceFirst("\\.$", ""))
                : Either.right(new SpellEffect(kind.get(), amount.get(), Math.max(turns, 0), bearer));
    }

    private static Either<Refusal, SpellEffect> unreadable(String typed, String problem) {
        return Either.left(DuelReason.UNREADABLE_EFFECT.refuse(typed.trim(), problem));
    }

    /** This effect, lasting so many of the bearer's turns. */
    public SpellEffect lasting(int turns) {
        return new SpellEffect(kind, amount, turns, bearer);
    }

    /** This effect, falling on the target or the caster. */
    public SpellEffect on(Bearer bearer) {
        return new SpellEffect(kind, amount, turns, Option.some(bearer));
    }

    /** The effect as {@link #parseAll} reads it. */
    @Override
    public String toString() {
        return kind.summary() + " " + amount + (turns == 0 ? "" : " for " + turns)
                + bearer.map(whom -> " on " + whom.name().toLowerCase(Locale.ROOT))
                        .getOrElse("");
    }
}
