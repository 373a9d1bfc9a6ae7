package dev.spellwright.core.arithmetic;

import java.math.BigInteger;
import java.util.ArrayList;

/** The least common multiple of many products, most of which are the same few, round after round. */
public final class Denominators {
    /** One of the products. */
    public static final class Product {
        private final BigInteger first;
        private final BigInteger second;
        private BigInteger quotient = BigInteger.ONE;
        private boolean admitted;

        private Product(BigInteger first, BigInteger second) {
            this.first = first;
            this.second = second;
        }

        /** The common multiple over this, once the round is {@link Denominators#close closed}. */
        public BigInteger quotient() {
            return quotient;
        }
    }

    private final java.util.List<Product> products = new ArrayList<>();
    private BigInteger common = BigInteger.ONE;
    private boolean changed;

    public Product admit(BigInteger first, BigInteger second) {
        for (int i = 0; i < products.size(); i++) {
            Product product = products.get(i);
            if (product.first.equals(first) && product.second.equals(second)) {
                product.admitted = true;
                return product;
            }
        }
        products.add(new Product(first, second));
        changed = true;
        return admit(first, second);
    }

    /** The common multiple of the products admitted since the last call. */
    public BigInteger close() {
        if (products.removeIf(product -> !product.admitted) || changed) {
            common = BigInteger.ONE;
            for (Product product : products) {
                BigInteger value = product.first.multiply(product.second);
                common = common.multiply(value.divide(Gcd.of(common, value)));
            }
            products.forEach(product -> product.quotient = common.divide(product.first.multiply(product.second)));
        }
        products.forEach(product -> product.admitted = false);
        changed = false;
        return common;
    }
}
