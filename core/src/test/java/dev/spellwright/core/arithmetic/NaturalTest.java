package dev.spellwright.core.arithmetic;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class NaturalTest {
    @Property(seed = "1", tries = 200)
    void addsProductsAsBigIntegersDo(@ForAll long seed, @ForAll @IntRange(min = 1, max = 100) int bits) {
        Random random = new Random(seed);
        BigInteger base = new BigInteger(random.nextInt(300), random);
        Natural other = Natural.one().times(base);
        Natural sum = new Natural();
        BigInteger expected = BigInteger.ZERO;
        for (int i = 0; i < 50; i++) {
            BigInteger first = new BigInteger(bits, random);
            BigInteger second = new BigInteger(random.nextInt(3), random);
            sum.add(other, first, second);
            expected = expected.add(base.multiply(first).multiply(second));
        }

        assertThat(sum.toBigInteger()).isEqualTo(expected);
    }
}
