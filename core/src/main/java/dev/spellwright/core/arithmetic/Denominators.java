package dev.spellwright.core.arithmetic;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** The least common multiple of many products, most of which are the same few. */
public final class Denominators {
    private static final class Product {
        final BigInteger first;
        final BigInteger second;

        @Nullable
        BigInteger quotient;

        Product(BigInteger first, BigInteger second) {
            this.first = first;
            this.second = second;
        }
    }

    private final java.util.List<Product> products = new ArrayList<>();
    private BigInteger common = BigInteger.ONE;

    public void admit(BigInteger first, BigInteger second) {
        if (find(first, second) == null) {
            products.add(new Product(first, second));
            BigInteger product = WeightSum.times(first, second);
            common = common.multiply(product.divide(Gcd.of(common, product)));
        }
    }

    public BigInteger common() {
        return common;
    }

    /** The common multiple over a product, once all have been admitted. */
    public BigInteger quotient(BigInteger first, BigInteger second) {
        Product product = requireNonNull(find(first, second));
        if (product.quotient == null) {
            product.quotient = common.divide(WeightSum.times(first, second));
        }
        return product.quotient;
    }

    private @Nullable Product find(BigInteger first, BigInteger second) {
        for (int i = 0; i < products.size(); i++) {
            Product product = products.get(i);
            if (product.first.equals(first) && product.second.equals(second)) {
                return product;
            }
        }
        return null;
    }
}
