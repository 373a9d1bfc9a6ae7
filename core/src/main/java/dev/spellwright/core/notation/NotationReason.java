package dev.spellwright.core.notation;

import dev.spellwright.core.Reason;

/** Why text is not a {@link DiceExpression}, or cannot take its values. A position counts code points from 1. */
public enum NotationReason implements Reason {
    /** Dice or a number should come next. */
    MISSING_TERM("Dice or a number should be at position {position}. Write a term such as 2d6 or 3 there."),
    /** A die has no sides given, or a modifier no target. */
    MISSING_NUMBER("A number should be at position {position}. Write something like {spelling}."),
    /** The text is no part of the notation. */
    UNEXPECTED_TEXT("Cannot read \"{found}\" at position {position}. Join terms with +, - or *, and put a label in"
            + " [brackets] after its term."),
    /** A parenthesis, a brace or a label is never closed. */
    UNCLOSED("The {found} at position {position} is never closed. Add {spelling}."),
    /** The text would be an expression without the spaces inside a term. */
    SPACE_IN_TERM("There is a space inside a term, or an operator is missing, at position {position}. Write {spelling},"
            + " or join separate terms with +, - or *."),
    /** Other dice rollers give this spelling several meanings. */
    AMBIGUOUS("Dice rollers disagree on what {found} at position {position} means. Write {spelling}."),
    /** Another dice roller's way to write something that the notation has. */
    OTHER_SPELLING("{found} at position {position} is another dice roller's spelling. Write {spelling}."),
    /** Another dice roller's modifier, which the notation lacks. */
    UNSUPPORTED("{found} at position {position} is no part of this notation. A term may take ro, min, max, !, !!, kh,"
            + " kl, dh, dl, >= and <=."),
    /** A comparison after dice might be meant to count them, or to check a total. */
    COUNT_OR_TOTAL("A comparison straight after dice counts them one by one, and the one at position {position} may be"
            + " meant for a total. Write {spelling}."),
    /** A division or a decimal is not inside {@code floor}, {@code ceil} or {@code round}. */
    DIVISION("Dice rollers disagree on how to round the fraction at position {position}. Write {spelling}, or use ceil"
            + " or round."),
    /** A divisor is 0, or might be. */
    DIVISION_BY_ZERO("The divisor at position {position} might be 0. Divide by something that never is."),
    /** The denominators inside one rounding, multiplied together, might not fit an {@code int}. */
    TOO_FINE(
            "The fraction at position {position} might need a denominator above 2147483647. Round a part of it first."),
    /** Modifiers are in an order that gives different results in different dice rollers. */
    SECOND_MODIFIER("Dice rollers disagree on when to apply the modifier at position {position}. To reroll, clamp,"
            + " explode and keep in that order, write {spelling}."),
    /** A term has two modifiers of one kind. */
    REPEATED_MODIFIER(
            "A term takes one modifier of each kind, and the one at position {position} is a second. Remove" + " one."),
    /** A term's {@code min} is above its {@code max}. */
    CROSSED_BOUNDS("The min is above the max in the modifiers at position {position}. Change one of them."),
    /** The number of a modifier has dice in it. */
    ROLLED_MODIFIER("A modifier's number cannot be rolled, as at position {position}. Write a number or a name."),
    /** A number of dice to roll, keep or drop is below 0, or might be. */
    NEGATIVE_COUNT("The number of dice at position {position} might be below 0. Put max(0, ...) around it."),
    /** No name follows an {@code @}. */
    MISSING_NAME("A name should follow the @ at position {position}. Write something like @level."),
    /** A term keeps or drops more dice than it rolls. */
    NOT_ENOUGH_DICE("The modifier at position {position} keeps or drops more dice than the {count} rolled. Roll more"
            + " dice, or keep or drop fewer."),
    /** A name has no value yet. */
    UNBOUND_NAME("@{name} has no value. Give it one, or write a number in its place."),
    /** A die with only its top face is to explode. */
    ENDLESS_EXPLOSION("The die would explode every time. Remove the ! at position {position}."),
    /** A die has no sides, or too many. */
    SIDES_OUT_OF_RANGE("A die has from 1 to {limit} sides. Change the number at position {position}."),
    /** There are more dice than {@link DiceExpression#MAX_DICE}. */
    TOO_MANY_DICE("An expression rolls at most {limit} dice. Roll fewer at position {position}."),
    /** A number, the total or a step on the way to it might not fit an {@code int}. */
    TOO_LARGE("The value at position {position} might fall outside -2147483648 to 2147483647. Use smaller numbers."),
    /** More parentheses are open than {@link DiceExpression#MAX_NESTING}. */
    TOO_DEEP("Parentheses nest at most {limit} deep. Remove the one at position {position}."),
    /** The text is longer than {@link DiceExpression#MAX_LENGTH}. */
    TOO_LONG("An expression has at most {limit} characters, and this has {length}. Split it into several rolls.");

    private final String template;

    NotationReason(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}
