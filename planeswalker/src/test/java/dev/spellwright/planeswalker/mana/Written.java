package dev.spellwright.planeswalker.mana;

import static dev.spellwright.testkit.Refusals.accepted;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellwright.core.InvalidValueException;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Values from text that a test knows to be good. */
public final class Written {
    private Written() {}

    public static Mana mana(String text) {
        return accepted(Mana.parse(text));
    }

    public static ManaCost cost(String text) {
        return accepted(ManaCost.parse(text));
    }

    public static void assertInvalid(ThrowingCallable call, String message) {
        assertThatThrownBy(call).isInstanceOf(InvalidValueException.class).hasMessageStartingWith(message);
    }
}
