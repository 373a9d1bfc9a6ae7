package dev.spellwright.core.notation;

import dev.spellwright.core.Reason;

/** Why text is not a {@link DiceExpression}. A position counts code points from 1. */
public enum NotationReason implements Reason {
    /** Dice or a number should come next. */
    MISSING_TERM("Dice or a number should be at position {position}. Write a term such as 2d6 or 3 there."),
    /** A die has no sides given, or a modifier no target. */
    MISSING_NUMBER("A number should be at position {position}. Write something like {spelling}."),
    /** The text is no part of the notation. */
    UNEXPECTED_TEXT("Cannot read \"{found}\" at position {position}. Join terms with +, - or *, and put a label in"
            + " [brackets] after its term."),
    /** A parenthesis or a label is never closed. */
    UNCLOSED("The {found} at position {position} is never closed. Add {spelling}."),
    /** The text would be an expression without the spaces inside a term. */
    SPACE_IN_TERM("There is a space inside a term, or an operator is missing, at position {position}. Write {spelling},"
            + " or join separate terms with +, - or *."),
    /** Other dice rollers give this spelling several meanings. */
    AMBIGUOUS("Dice rollers disagree on what {found} at position {position} means. Write {spelling}."),
    /** Other dice rollers round a quotient in several ways. */
    DIVISION("Dice rollers disagree on how to round the division at position {position}. Roll {spelling} and divide"
            + " the total yourself."),
    /** A term has more than one modifier. */
    SECOND_MODIFIER("A term takes one modifier, and a second starts at position {position}. Write {spelling}."),
    /** A term keeps or drops more dice than it rolls. */
    NOT_ENOUGH_DICE("The modifier at position {position} keeps or drops more dice than the {count} rolled. Roll more"
            + " dice, or keep or drop fewer."),
    /** A name has no value yet. */
    UNBOUND_NAME("@{name} has no value. Give it one, or write a number in its place."),
    /** A one-sided die is to explode. */
    ENDLESS_EXPLOSION("A d1 would explode every time. Remove the ! at position {position}."),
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
