package dev.spellwright.core.notation;

import dev.spellwright.core.dice.Die;
import dev.spellwright.core.rolling.Stop;

/** Reads the modifier after a term's dice, and knows what to offer for other rollers' spellings. */
final class Modifiers {
    private final Input input;
    private final int count;
    private final Die die;
    private final int start;

    private Modifiers(Input input, int count, Die die) {
        this.input = input;
        this.count = count;
        this.die = die;
        this.start = input.index();
    }

    static Term read(Input input, int count, Die die) {
        if (!startsOne(input.peek())) {
            return new Plain(count, die);
        }
        Term term = new Modifiers(input, count, die).one();
        if (startsOne(input.peek())) {
            throw new Stop(NotationReason.SECOND_MODIFIER.refuse(input.position(input.index()), term));
        }
        return term;
    }

    private static boolean startsOne(int c) {
        return switch (c) {
            case 'k', 'd', 'h', 'l', '!', 'm', 'r', '>', '<', '≥', '≤', '=' -> true;
            default -> false;
        };
    }

    private Term one() {
        int first = input.peek();
        input.advance();
        return switch (first) {
            case 'k' -> keepOrDrop(true);
            case 'd' -> keepOrDrop(false);
            case '!' -> exploding();
            case 'm' -> clamped();
            case 'r' -> rerolling();
            case '>', '≥' -> counting(true, first == '≥' || input.take('='));
            case '<', '≤' -> counting(false, first == '≤' || input.take('='));
            default -> throw foreign(first);
        };
    }

    private Term keepOrDrop(boolean keep) {
        boolean highest = input.take('h');
        if (!highest && !input.take('l')) {
            if (!input.atDigit()) {
                throw input.missingNumber(count + die.toString() + (keep ? "kh1" : "dl1"));
            }
            highest = keep;
        }
        long number = input.numberOr(1);
        if (number > count) {
            throw new Stop(NotationReason.NOT_ENOUGH_DICE.refuse(input.position(start), count));
        }
        return new Keeping(count, die, keep, highest, (int) number);
    }

    private Term exploding() {
        // Compounding, penetrating, and exploding on other faces than the top one.
        if (input.take('!') || input.take('p') || input.take('>') || input.take('<') || input.atDigit()) {
            input.take('=');
            input.numberOr(0);
            throw input.ambiguous(start, "!");
        }
        if (die.sides() == 1) {
            throw new Stop(NotationReason.ENDLESS_EXPLOSION.refuse(input.position(start)));
        }
        return new Exploding(count, die);
    }

    private Term clamped() {
        boolean floor = input.take('i');
        if (!(floor ? input.take('n') : input.take('a') && input.take('x'))) {
            throw input.unexpected(start);
        }
        return new Clamping(count, die, floor, target(floor ? "min" : "max"));
    }

    private Term rerolling() {
        boolean once = input.take('o');
        boolean below = input.take('<');
        boolean orEqual = input.take(below ? '=' : '≤');
        if (once && orEqual) {
            return new Rerolling(count, die, target("ro<="));
        }
        long number = signedOr(1);
        throw input.ambiguous(start, below && !orEqual ? either("ro<=", number - 1, number) : "ro<=" + number);
    }

    private Term counting(boolean atLeast, boolean orEqual) {
        String sign = atLeast ? ">=" : "<=";
        int target = target(sign);
        if (!orEqual) {
            throw input.ambiguous(start, either(sign, target + (atLeast ? 1L : -1L), target));
        }
        return new Counting(count, die, atLeast, target);
    }

    /** The refusal of "h2", "l2" or "=2". */
    private Stop foreign(int first) {
        long number = input.numberOr(1);
        String rest = (char) first + Long.toString(number);
        return input.ambiguous(start, first == '=' ? ">" + rest + " or <" + rest : "k" + rest + " or d" + rest);
    }

    private static String either(String modifier, long strict, long inclusive) {
        return modifier + strict + " or " + modifier + inclusive;
    }

    /** A face to compare with, which may be negative for the sake of Fudge dice. */
    private int target(String modifier) {
        int at = input.index();
        long target = signedOr(Long.MAX_VALUE);
        if (target == Long.MAX_VALUE) {
            throw input.missingNumber(count + die.toString() + modifier + 1);
        }
        if (target != (int) target) {
            throw input.tooLarge(at);
        }
        return (int) target;
    }

    private long signedOr(long fallback) {
        return input.take('-') && input.atDigit() ? -input.numberOr(0) : input.numberOr(fallback);
    }
}
