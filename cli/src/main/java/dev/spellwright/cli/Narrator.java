package dev.spellwright.cli;

import dev.spellwright.core.Action;
import dev.spellwright.core.Game;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Scene;
import dev.spellwright.core.Step;
import dev.spellwright.narration.Narration;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import java.util.function.Consumer;

/** Prints narration, with a blank line before each part. */
record Narrator(Consumer<String> out) {
    void heading(String text) {
        say(Vector.of("== " + text + " =="));
    }

    <S extends Scene> void tell(Game<S> before, Action<S, ?> action, Either<Refusal, ? extends Step<S, ?>> played) {
        say(
                played.isRight()
                        ? Narration.step(before, action, played.get())
                        : Narration.refusal(action, played.getLeft()));
    }

    void say(Seq<String> lines) {
        if (!lines.isEmpty()) {
            out.accept("");
            lines.forEach(out);
        }
    }
}
