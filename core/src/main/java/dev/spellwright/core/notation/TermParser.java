package dev.spellwright.core.notation;

import dev.spellwright.core.dice.Die;

/** Reads a term of dice, from just after its "d". */
final class TermParser {
    private static final int PERCENTILE = 100;

    private TermParser() {}

    /** Nearly every term is all in digits, and is made with no {@link Computed.Recipe}. */
    static Node withWrittenCount(Parser parser, Input input, long count, int at) {
        int sidesAt = input.index();
        boolean fudge = input.take('f');
        if (!fudge && !input.atDigit()) {
            return withAnyCount(parser, input, new Constant(count), at);
        }
        input.addDice(count, at);
        Die die = fudge ? Die.FUDGE : input.die(input.numberOr(0), sidesAt);
        if (ModifierParser.startsOne(input.peek())) {
            return modified(parser, input, (int) count, die, at);
        }
        parser.readDice();
        return input.fitting(new Plain((int) count, die), at);
    }

    private static Node modified(Parser parser, Input input, int count, Die die, int at) {
        ModifierParser reader = new ModifierParser(parser, input, at, die);
        Modifiers modifiers = reader.read();
        Node dice;
        if (modifiers.isOpen()) {
            // They are counted when they are bound.
            input.dice -= count;
            Node sides = die.equals(Die.FUDGE) ? null : new Constant(die.sides());
            dice = new Computed.Recipe(new Constant(count), sides, modifiers, at, at).make(input);
        } else {
            modifiers.check(count, die, input);
            parser.spareFaces += modifiers.reroll() != null || modifiers.explodes(die) ? count / 2 + 1 : 0;
            dice = input.fitting(Modified.of(count, die, modifiers), at);
        }
        return reader.finish(dice, modifiers);
    }

    static Node withAnyCount(Parser parser, Input input, Node count, int at) {
        int sidesAt = input.index();
        Node sides = input.take('f') ? null : sides(parser, input, at);
        Die die = sides == null ? Die.FUDGE : sides instanceof Constant ? input.die(sides.min, sidesAt) : null;
        ModifierParser reader = new ModifierParser(parser, input, at, die);
        Modifiers modifiers = reader.read();
        Node dice = new Computed.Recipe(count, sides, modifiers, at, sidesAt).make(input);
        return reader.finish(dice, modifiers);
    }

    private static Node sides(Parser parser, Input input, int term) {
        if (input.take('%')) {
            return new Constant(PERCENTILE);
        }
        if (input.peek() == '(' || input.peek() == '@') {
            return parser.number();
        }
        if (!input.atDigit()) {
            throw input.missingNumber(input.text.substring(term, input.index()) + 6);
        }
        return new Constant(input.numberOr(0));
    }
}
