package dev.spellwright.testkit;

import static dev.spellwright.testkit.MagicSystemLaws.SEED;
import static dev.spellwright.testkit.MagicSystemLaws.TRIES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.spellwright.core.Game;
import dev.spellwright.core.Scene;
import java.util.function.UnaryOperator;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/**
 * The law that every way of saving a game obeys. Extend this in a test, and pass a function that saves and loads.
 *
 * @param <S> the system's scene
 */
public abstract class SaveLaws<S extends Scene> {
    private final GameGenerator<S> generator;
    private final UnaryOperator<Game<S>> saveAndLoad;

    /** The law for a generator's games and a round trip. */
    protected SaveLaws(GameGenerator<S> generator, UnaryOperator<Game<S>> saveAndLoad) {
        this.generator = generator;
        this.saveAndLoad = saveAndLoad;
    }

    /** The games that the law is tried on. */
    @Provide
    protected final Arbitrary<Playthrough<S>> playthroughs() {
        return Playthrough.of(generator);
    }

    /** A game loaded at any point equals the saved one, and plays on identically. */
    @Property(seed = SEED, tries = TRIES)
    public final void aLoadedGameIsTheSavedOne(@ForAll("playthroughs") Playthrough<S> play) {
        MagicSystemLaws.forEach(play, (game, action) -> {
            Game<S> loaded = saveAndLoad.apply(game);
            assertThat(loaded).isEqualTo(game).hasSameHashCodeAs(game);
            assertThat((Object) loaded.play(action)).isEqualTo(game.play(action));
        });
    }
}
