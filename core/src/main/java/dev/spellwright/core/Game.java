package dev.spellwright.core;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.spellwright.core.dice.Dice;
import dev.spellwright.core.engine.BranchingRoller;
import dev.spellwright.core.engine.RecordingRoller;
import dev.spellwright.core.engine.Shortcuts;
import dev.spellwright.core.odds.Distribution;
import dev.spellwright.core.odds.Question;
import dev.spellwright.core.odds.WorkLimit;
import dev.spellwright.core.rules.Change;
import dev.spellwright.core.rules.Require;
import dev.spellwright.core.rules.Roller;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A system, a scene and dice, and any {@link GameRules rules} and state of the host's own, as one value. Playing gives a
 * new game and leaves this one as it was. A game holds the dice, so show players its scene and results rather than the
 * game itself.
 *
 * @param <S> the system's scene
 */
@CheckReturnValue
public final class Game<S extends Scene> {
    /** What a game has while it is only supposed, so that nothing that decides for a player can read the dice. */
    static final Dice NO_FACES = Dice.scripted();

    private final MagicSystem<S> system;
    private final S scene;
    private final Dice dice;
    private final int round;

    // Both or neither.
    private final @Nullable Referee<S, ?> referee;
    private final @Nullable Object state;

    private Game(
            MagicSystem<S> system,
            S scene,
            Dice dice,
            int round,
            @Nullable Referee<S, ?> referee,
            @Nullable Object state) {
        this.system = requireNonNull(system, "system");
        this.scene = requireNonNull(scene, "scene");
        this.dice = requireNonNull(dice, "dice");
        this.round = round;
        this.referee = referee;
        this.state = state;
    }

    /** Starts a game. */
    public static <S extends Scene> Game<S> of(MagicSystem<S> system, S scene, Dice dice) {
        return new Game<>(system, scene, dice, 1, null, null);
    }

    /** This game under the host's own rules, with their state, in place of any that it had. */
    public <H> Game<S> with(GameRules<H> rules, H state) {
        return new Game<>(system, scene, dice, round, new Referee<>(system, rules), requireNonNull(state, "state"));
    }

    /** The magic system. */
    public MagicSystem<S> system() {
        return system;
    }

    /** The system's state of the table. */
    public S scene() {
        return scene;
    }

    /** The host's own rules, if it has any. */
    public Option<GameRules<?>> rules() {
        return referee == null ? Option.none() : Option.some(referee.rules());
    }

    /** The host's own state, which must be of this type. */
    public <H> H state(Class<H> type) {
        if (!type.isInstance(state)) {
            String found = state == null
                    ? "has no rules of its own"
                    : "has a " + state.getClass().getName();
            throw new InvalidValueException("type", "is " + type.getName() + ", but this game " + found);
        }
        return type.cast(requireNonNull(state));
    }

    /** The round, from 1. Only the host's own rules move it on, by {@link Table#nextRound}. */
    public int round() {
        return round;
    }

    /** This game in another round, as when it is loaded. It must have rules of its own. */
    public Game<S> withRound(int round) {
        return at(scene, state, Require.range("round", round, 1, referee == null ? 1 : Integer.MAX_VALUE), dice);
    }

    /** The dice, at the position where the next action will roll. */
    public Dice dice() {
        return dice;
    }

    /** This game on other dice, such as the faces that a player just rolled by hand. */
    public Game<S> withDice(Dice dice) {
        return at(scene, state, round, dice);
    }

    /** Casts a spell, with the system's default for every choice that the cast does not make. */
    public Either<Refusal, Step<S, CastResult>> cast(Cast cast) {
        return play(system.actionFor(cast));
    }

    /** Plays any of the system's actions, or of the host's own. */
    public <R extends Result> Either<Refusal, Step<S, R>> play(Action<? super S, R> action) {
        return this.<R>check(action, Referee.Mode.PLAYING)
                .flatMap(course -> RecordingRoller.remembering(dice, roller -> {
                    Course.End<S, R> end = course.run(roller);
                    return new Step<>(end.result(), roller.rolls(), at(end, roller.dice()));
                }));
    }

    /**
     * An action that has passed its checks, to be run on the roller of a {@link Question}. As in a preview, words that it
     * needs are taken for granted. Its step lists no rolls, and that step's game has no faces to roll.
     */
    public <R extends Result> Either<Refusal, Function<Roller, Step<S, R>>> suppose(Action<? super S, R> action) {
        return check(action, Referee.Mode.SUPPOSING).map(course -> roller -> {
            Course.End<S, R> end = course.run(roller);
            BranchingRoller.charge(roller, () -> end.result().work());
            return new Step<>(Result.watched(end.result(), Shortcuts.of(roller)), List.empty(), at(end, NO_FACES));
        });
    }

    /** Why the rules forbid an action now, if they do. */
    public Option<Refusal> refusalOf(Action<? super S, ?> action) {
        return check(action, Referee.Mode.PLAYING).swap().toOption();
    }

    /** The exact chance and cost of a cast. It rolls nothing, and needs no words. */
    public Either<Refusal, Preview> preview(Cast cast) {
        return preview(system.actionFor(cast));
    }

    /** The exact chance and cost of any action. Rolls nothing. */
    public Either<Refusal, Preview> preview(Action<? super S, ?> action) {
        return preview(action, WorkLimit.DEFAULT);
    }

    /** The exact chance and cost of any action, under another work limit. */
    public Either<Refusal, Preview> preview(Action<? super S, ?> action, WorkLimit limit) {
        boolean gistsSuffice = referee == null || !(referee.watchesResults() || action instanceof HostAction);
        return check(action, Referee.Mode.SUPPOSING).flatMap(course -> Previewing.of(course, gistsSuffice, limit));
    }

    /** The exact odds of anything about an action's result or the scene after it. A small key is quickest. */
    public <R extends Result, T> Either<Refusal, Distribution<T>> odds(
            Action<? super S, R> action, Function<Change<S, R>, T> key) {
        return odds(action, key, WorkLimit.DEFAULT);
    }

    /** The exact odds of anything about an action, under another work limit. */
    public <R extends Result, T> Either<Refusal, Distribution<T>> odds(
            Action<? super S, R> action, Function<Change<S, R>, T> key, WorkLimit limit) {
        return this.<R>suppose(action)
                .flatMap(run -> Question.of(run.andThen(
                                step -> key.apply(new Change<>(step.game().scene(), step.result()))))
                        .odds(limit));
    }

    /** The exact odds of anything about the game after an action, such as the host's own state. */
    public <T> Either<Refusal, Distribution<T>> oddsAfter(Action<? super S, ?> action, Function<Game<S>, T> key) {
        return suppose(action)
                .flatMap(
                        run -> Question.of(roller -> key.apply(run.apply(roller).game()))
                                .odds());
    }

    /** The spells that a caster can cast now, given suitable words. None for an unknown caster. */
    public Seq<Spell> castable(String caster) {
        return referee == null
                ? system.castable(scene, caster)
                : spellbook(caster).filter(status -> status.refusal().isEmpty()).map(SpellStatus::spell);
    }

    /** Each spell that a caster knows, with the reason if it cannot be cast now. None for an unknown caster. */
    public Seq<SpellStatus> spellbook(String caster) {
        return new Listing<>(this, caster).spellbook();
    }

    /** What a caster can do now that needs no free input, such as ending the turn. None for an unknown caster. */
    public Seq<Move<S>> moves(String caster) {
        return new Listing<>(this, caster).moves();
    }

    /**
     * Everything that a caster can do now: each cast with no target and at everyone in the scene, with each X; the
     * {@link #moves}; and the system's other choices, such as what to craft or keep. None for an unknown caster.
     */
    public Seq<Move<S>> choices(String caster) {
        return new Listing<>(this, caster).choices();
    }

    private <R extends Result> Either<Refusal, Course<S, R>> check(Action<?, R> action, Referee.Mode mode) {
        return referee == null
                ? Referee.consult(system, scene, action, mode).map(plan -> new Course.Bare<>(plan, round))
                : referee.check(this, action, mode);
    }

    @Nullable
    Referee<S, ?> referee() {
        return referee;
    }

    private Game<S> at(Course.End<S, ?> end, Dice dice) {
        return at(end.scene(), end.state(), end.round(), dice);
    }

    Game<S> at(S scene, @Nullable Object state, int round, Dice dice) {
        return new Game<>(system, scene, dice, round, referee, state);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Game<?> that
                && round == that.round
                && Objects.equals(state, that.state)
                && scene.equals(that.scene)
                && Objects.equals(dice, that.dice)
                && Objects.equals(system, that.system)
                && rules().equals(that.rules());
    }

    /** Leaves out the rules, which are the same in all the games that a study compares. */
    @Override
    public int hashCode() {
        return 31 * (31 * (31 * scene.hashCode() + Objects.hashCode(state)) + round) + dice.hashCode();
    }

    @Override
    public String toString() {
        String own = referee == null ? "" : referee.rules() + ", " + state + ", round " + round + ", ";
        return "Game[" + system + ", " + scene + ", " + own + dice + "]";
    }
}
