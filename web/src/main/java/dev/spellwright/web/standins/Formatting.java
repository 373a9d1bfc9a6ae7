package dev.spellwright.web.standins;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.DecimalFormat;
import java.util.Formatter;

/** Makes TeaVM's {@code String.format} agree with the JVM's. */
public final class Formatting {
    private Formatting() {}

    /** TeaVM lets a percent sign use up an argument, unless it is told which one. */
    public static Formatter format(Formatter formatter, String pattern, Object[] arguments) {
        return formatter.format(pattern.replace("%%", "%1$%"), arguments);
    }

    /** Rounds a half up, so that 6.25 is 6.3, where TeaVM would give 6.2. */
    public static String format(DecimalFormat format, Object number) {
        if (number instanceof Double real && Double.isFinite(real)) {
            BigDecimal rounded =
                    BigDecimal.valueOf(real).setScale(format.getMaximumFractionDigits(), RoundingMode.HALF_UP);
            // What rounds to zero keeps its sign.
            return format.format(rounded.signum() == 0 ? real : rounded.doubleValue());
        }
        return format.format(number);
    }
}
