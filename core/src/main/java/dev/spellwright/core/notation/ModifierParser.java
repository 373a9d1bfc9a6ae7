package dev.spellwright.core.notation;

import dev.spellwright.core.dice.Die;
import dev.spellwright.core.rolling.Stop;
import org.jspecify.annotations.Nullable;

/** Reads the modifiers after a term's dice or a group. */
final class ModifierParser {
    /** In the order applied. */
    private enum Kind {
        REROLL(1),
        FLOOR(2),
        CEILING(4),
        EXPLOSION(8),
        KEEP(16),
        COUNT(32);

        private final int bit;

        Kind(int bit) {
            this.bit = bit;
        }
    }

    private final Parser parser;
    private final Input input;
    /** Where the term starts. */
    private final int from;

    private final @Nullable Die die;

    private @Nullable Target reroll;
    private @Nullable Node floor;
    private @Nullable Node ceiling;
    private Modifiers.Explosion explosion = Modifiers.Explosion.NONE;
    private @Nullable Keep keep;
    private @Nullable Target count;
    private int at;
    private int seen;
    private int outOfOrder = -1;

    // Where the count's sign, its number and the end of that are.
    private int signAt;
    private int numberAt;
    private int afterNumber;

    /** The die is null if it is not yet known. */
    ModifierParser(Parser parser, Input input, int from, @Nullable Die die) {
        this.parser = parser;
        this.input = input;
        this.from = from;
        this.die = die;
    }

    static boolean startsOne(int c) {
        return switch (c) {
            case 'k', 'd', 'h', 'l', '!', 'm', 'r', '>', '<', '≥', '≤', '=', 'c', 'e', 'p', 'x' -> true;
            default -> false;
        };
    }

    Modifiers read() {
        int first = input.index();
        at = first;
        while (startsOne(input.peek())) {
            int start = input.index();
            Kind kind = one(start);
            if (has(kind)) {
                throw input.refuse(NotationReason.REPEATED_MODIFIER, start);
            }
            outOfOrder = outOfOrder < 0 && comesTooLate(kind) ? start : outOfOrder;
            seen |= kind.bit;
        }
        Modifiers modifiers = new Modifiers(reroll, floor, ceiling, explosion, keep, count, at);
        if (outOfOrder >= 0) {
            Writer spelling = new Writer(part -> "").add(input.text.substring(from, first));
            modifiers.write(spelling, true);
            throw new Stop(NotationReason.SECOND_MODIFIER.refuse(input.position(outOfOrder), spelling));
        }
        return modifiers;
    }

    /** Tells the parser of the term that these modifiers ended. */
    Node finish(Node dice, Modifiers modifiers) {
        parser.readDice();
        if (count != null) {
            boolean futile = Computed.isFutile(dice, modifiers);
            parser.readCount(new Counts.Count(from, signAt, numberAt, afterNumber, input.index(), futile));
        }
        return dice;
    }

    private boolean has(Kind kind) {
        return (seen & kind.bit) != 0;
    }

    /**
     * Some rollers apply modifiers as written and others in a fixed order, so two may change places only if that changes
     * nothing, as with a clamp and a keep. A count may stand anywhere: the rollers that read one this way apply it last.
     */
    private boolean comesTooLate(Kind kind) {
        return switch (kind) {
            case REROLL -> has(Kind.FLOOR) || has(Kind.CEILING) || has(Kind.EXPLOSION) || has(Kind.KEEP);
            case FLOOR, CEILING -> has(Kind.EXPLOSION);
            case EXPLOSION -> has(Kind.KEEP);
            case KEEP, COUNT -> false;
        };
    }

    private Kind one(int start) {
        int first = input.peek();
        if (first == 'k' || first == 'd') {
            keep = keep();
            return Kind.KEEP;
        }
        if (input.take('!')) {
            explosion = input.take('!') ? Modifiers.Explosion.COMPOUND : Modifiers.Explosion.MORE;
            at = start;
            if (input.atDigit() || startsOne(input.peek())) {
                foreign(start).refuseAfterExplosion(explosion.symbol);
            }
            return Kind.EXPLOSION;
        }
        return withNumber(start);
    }

    private Kind withNumber(int start) {
        if (input.take("min")) {
            floor = number();
            return Kind.FLOOR;
        }
        if (input.take("max")) {
            ceiling = number();
            return Kind.CEILING;
        }
        boolean rerolls = input.take("ro");
        Target.Sign sign = sign(input);
        if (sign == null || (sign == Target.Sign.EQUAL && !rerolls)) {
            input.backTo(start);
            throw foreign(start).refusal();
        }
        if (rerolls) {
            reroll = new Target(sign, number(), true);
            return Kind.REROLL;
        }
        count = count(sign, start);
        return Kind.COUNT;
    }

    private Foreign foreign(int start) {
        return new Foreign(input, from, start, die);
    }

    /** Reads {@code >=}, {@code <=} or {@code =}, if one is next. */
    static Target.@Nullable Sign sign(Input input) {
        if (input.take('≥') || input.take(">=")) {
            return Target.Sign.AT_LEAST;
        }
        if (input.take('≤') || input.take("<=")) {
            return Target.Sign.AT_MOST;
        }
        return input.take('=') ? Target.Sign.EQUAL : null;
    }

    /** Reads from the "k" or the "d". */
    Keep keep() {
        int start = input.index();
        boolean keeps = input.peek() == 'k';
        input.advance();
        boolean highest = input.take('h');
        boolean computed = input.peek() == '(' || input.peek() == '@';
        if (!highest && !input.take('l')) {
            if (!input.atDigit() && !computed) {
                throw input.missingNumber(input.text.substring(from, start) + (keeps ? "kh1" : "dl1"));
            }
            highest = keeps;
        }
        computed = input.peek() == '(' || input.peek() == '@';
        return new Keep(keeps, keeps == highest, computed ? unrolled() : new Constant(input.numberOr(1)), start);
    }

    private Target count(Target.Sign sign, int start) {
        signAt = start;
        numberAt = input.index();
        boolean computed = input.peek() == '(' || input.peek() == '@';
        Node number = computed ? parser.number() : input.atDie() ? null : written();
        afterNumber = input.index();
        if (number == null || number.is(Node.ROLLED) || input.atDie()) {
            throw parser.meantForTheTotal(start);
        }
        return new Target(sign, number, !computed);
    }

    private Node number() {
        if (input.peek() == '(' || input.peek() == '@') {
            return unrolled();
        }
        return written();
    }

    private Node unrolled() {
        int start = input.index();
        Node number = parser.number();
        if (number.is(Node.ROLLED)) {
            throw input.refuse(NotationReason.ROLLED_MODIFIER, start);
        }
        return number;
    }

    /** A face to compare with, which may be negative for the sake of Fudge dice. */
    private Node written() {
        int start = input.index();
        boolean negative = input.take('-');
        if (!input.atDigit()) {
            throw input.missingNumber(input.text.substring(from, start) + 1);
        }
        long number = input.numberOr(0);
        return input.fitting(new Constant(negative ? -number : number), start);
    }
}
