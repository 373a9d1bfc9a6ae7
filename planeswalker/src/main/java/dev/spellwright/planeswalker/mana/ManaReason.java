package dev.spellwright.planeswalker.mana;

import dev.spellwright.core.Reason;

/** Why a cost cannot be read or paid. */
public enum ManaReason implements Reason {
    /** The text of a cost has no symbols. */
    EMPTY_COST("The cost is blank. Write {0} for a free spell."),
    /** The text is longer than the parser takes. */
    TEXT_TOO_LONG("The text has {length} characters. Shorten it to {limit} or fewer."),
    /** The cost has more than {@link ManaCost#MAX_SYMBOLS} symbols. */
    TOO_MANY_SYMBOLS("A cost has at most {limit} symbols. Use fewer."),
    /** A number in the text is out of range. */
    NUMBER_TOO_LARGE("{number} is too much mana. Use at most {limit}."),
    /** The text is the two costs of a split card. */
    SPLIT_COST("{cost} is a split cost. Make each half a spell of its own."),
    /** Part of the text is no mana symbol. */
    UNKNOWN_SYMBOL("\"{symbol}\" is not a mana symbol. Use symbols such as {2}, {R}, {C}, {X}, {W/U}, {2/W} or {W/P},"
            + " with both braces round any that has a slash."),
    /** The text is no amount of mana. */
    UNREADABLE_MANA("\"{text}\" is not an amount of mana. Write a letter of WUBRGC for each mana, as in RRG, or words,"
            + " as in 2 red and 1 green."),
    /** The cost has a snow symbol. */
    NO_SNOW_MANA("{cost} needs snow mana, which this game does not have. Give the spell a cost without {S}."),
    /** Symbols that name colors cannot all be paid. */
    SHORT_OF_COLOR("{cost} is short of {missing} mana, with {usable} to pay from. Get that mana, or choose another"
            + " spell."),
    /** The colors are there, and the total is not. */
    SHORT_OF_MANA("{cost} is short of {missing} mana: it needs {needed}, with {usable} to pay from. Get more mana, or"
            + " choose something cheaper."),
    /** The payment would leave less than 1 life. */
    SHORT_OF_LIFE(
            "Paying {cost} takes {needed} life out of {life}, and must leave at least 1. Get more life, or the mana to pay in its place."),
    /** X was given or asked for, and the cost has none. */
    NO_X("{cost} has no {X}. Leave X out."),
    /** A given payment has mana that is absent, kept back or barred by strict colors. */
    MANA_NOT_USABLE(
            "The payment has {missing} beyond what may pay for {cost}, with {usable} to pay from. Change the payment."),
    /** A given payment is too little, too much or of the wrong colors. */
    WRONG_PAYMENT("{cost} cannot be paid with exactly {payment}. Give what its symbols ask for and no more, or leave"
            + " the payment out.");

    private final String template;

    ManaReason(String template) {
        this.template = template;
    }

    @Override
    public String template() {
        return template;
    }
}
