package dev.spellwright.core;

import io.vavr.control.Option;

/**
 * What a game's own rule can see. Read no more than the rule needs: odds and search run a rule that reads only the state
 * once for all the scenes and rounds that it is found in. Do not keep it after the rule has returned.
 *
 * @param <H> the game's own state
 */
public sealed class TableView<H> permits Table {
    final MagicSystem<?> system;
    H state;
    Scene scene;
    int round;

    // What the rule has depended on besides the state.
    boolean readScene;
    boolean readRound;

    TableView(MagicSystem<?> system, Scene scene, H state, int round) {
        this.system = system;
        this.scene = scene;
        this.state = state;
        this.round = round;
    }

    /** The game's own state. */
    public final H state() {
        return state;
    }

    /** The system's scene. */
    public final Scene scene() {
        readScene = true;
        return scene;
    }

    /** The system's scene, if it is of this type. */
    public final <S extends Scene> Option<S> scene(Class<S> type) {
        return type.isInstance(scene()) ? Option.some(type.cast(scene)) : Option.none();
    }

    /** Whether the system would accept an action now, given suitable words. The game's own rules are not asked. */
    public final boolean allows(Action<?, ?> action) {
        return Referee.consult(system, scene(), action, Referee.Mode.SUPPOSING).isRight();
    }

    /** The round, as {@link Game#round()} counts it. */
    public final int round() {
        readRound = true;
        return round;
    }
}
