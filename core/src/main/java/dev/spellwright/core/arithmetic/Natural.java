package dev.spellwright.core.arithmetic;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * A whole number that products are added to in place, where a {@link BigInteger} would be copied twice for each. Its digits
 * have room to spare, so carries are put off until it is read.
 */
public final class Natural {
    /** The bits in a digit. */
    public static final int BITS = 30;

    private static final long MASK = (1L << BITS) - 1;

    /** The factors that can be added up before a digit might overflow. */
    private static final long ROOM = 1L << (Long.SIZE - 2 - BITS);

    private static final long[] NONE = {};

    /** Least first, with zeros from {@link #size} on. */
    private long[] digits = NONE;

    private int size;

    /** The sum of the factors added since the last carry. */
    private long load;

    public static Natural one() {
        Natural one = new Natural();
        one.digits = new long[] {1};
        one.size = 1;
        return one;
    }

    /** Makes it 0, and keeps its room. */
    public void clear() {
        Arrays.fill(digits, 0, size, 0);
        size = 0;
        load = 0;
    }

    public int words() {
        return size;
    }

    /** Adds another number times a factor of at most {@link #BITS} bits. */
    public void add(Natural other, long factor) {
        add(other, factor, 0);
    }

    /** Adds another number times two factors. */
    public void add(Natural other, BigInteger first, BigInteger second) {
        if (first.bitLength() + second.bitLength() <= BITS) {
            add(other, (long) first.intValue() * second.intValue(), 0);
            return;
        }
        byte[] factor = WeightSum.times(first, second).toByteArray();
        int place = 0;
        long pending = 0;
        int bits = 0;
        for (int i = factor.length - 1; i >= 0; i--) {
            pending |= (factor[i] & 0xffL) << bits;
            bits += Byte.SIZE;
            if (bits >= BITS) {
                add(other, pending & MASK, place++);
                pending >>>= BITS;
                bits -= BITS;
            }
        }
        if (pending != 0) {
            add(other, pending, place);
        }
    }

    public Natural times(BigInteger factor) {
        Natural product = new Natural();
        product.add(this, factor, BigInteger.ONE);
        return product;
    }

    private void add(Natural other, long factor, int place) {
        other.carry();
        if (load + factor > ROOM) {
            carry();
        }
        load += factor;
        reserve(other.size + place);
        size = Math.max(size, other.size + place);
        long[] mine = digits;
        long[] theirs = other.digits;
        int length = other.size;
        if (place == 0) {
            // Apart, because the compiler does several digits at once only when the indices are the same.
            for (int i = 0; i < length; i++) {
                mine[i] += theirs[i] * factor;
            }
            return;
        }
        for (int i = 0; i < length; i++) {
            mine[i + place] += theirs[i] * factor;
        }
    }

    private void carry() {
        if (load == 0) {
            return;
        }
        long carried = 0;
        for (int i = 0; i < size; i++) {
            carried += digits[i];
            digits[i] = carried & MASK;
            carried >>>= BITS;
        }
        for (; carried != 0; carried >>>= BITS) {
            reserve(size + 1);
            digits[size++] = carried & MASK;
        }
        load = 0;
    }

    private void reserve(int length) {
        if (digits.length < length) {
            digits = Arrays.copyOf(digits, length + length / 2 + 1);
        }
    }

    public BigInteger toBigInteger() {
        carry();
        byte[] bytes = new byte[size * BITS / Byte.SIZE + 1];
        int next = bytes.length;
        long pending = 0;
        int bits = 0;
        for (int i = 0; i < size; i++) {
            pending |= digits[i] << bits;
            for (bits += BITS; bits >= Byte.SIZE; bits -= Byte.SIZE) {
                bytes[--next] = (byte) pending;
                pending >>>= Byte.SIZE;
            }
        }
        bytes[--next] = (byte) pending;
        return new BigInteger(1, bytes);
    }
}
