package dev.spellwright.bluvardy;

import dev.spellwright.bluvardy.verse.RhymeGrade;
import dev.spellwright.bluvardy.verse.RhymeJudge;
import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.Drain;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Refill;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.rules.Plan;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;
import org.immutables.value.Value;

/** The rules of Bluvardy magic, with a table's house rules. Start from {@link #standard()}. */
@Value.Immutable(builder = false)
public abstract sealed class Bluvardy implements MagicSystem<BluvardyScene> permits ImmutableBluvardy {
    Bluvardy() {}

    /** The author's rules, with the standard rulings where they are silent, and rhymes judged by sound. */
    public static Bluvardy standard() {
        return ImmutableBluvardy.of(
                Overcasting.CAPPED,
                SkycladDiscount.PER_SPELL_LEVEL,
                CoupletScope.TABLE,
                RhymeJudge.bySound(),
                RhymeGrade.SPELLING,
                RhymeScheme.COUPLETS,
                Staleness.LIGHT_EDIT);
    }

    /** How the chance of a spell above the caster's level is halved (B6). */
    public abstract Overcasting overcasting();

    /** Whose levels a skyclad caster's discount counts (B16). */
    public abstract SkycladDiscount skycladDiscount();

    /** For whom a spoken couplet is used up (B11). */
    public abstract CoupletScope coupletScope();

    /** What decides whether a couplet rhymes (B8). */
    public abstract RhymeJudge judge();

    /** The poorest rhyme accepted: {@code PERFECT}, {@code NEAR} or, as standard, {@code SPELLING}. */
    public abstract RhymeGrade leastGrade();

    /** Which lines must rhyme (B8). */
    public abstract RhymeScheme rhymeScheme();

    /** How like a spent couplet another must be to be stale (B10). */
    public abstract Staleness staleness();

    /** These rules with another way to halve the chance. */
    public abstract Bluvardy withOvercasting(Overcasting overcasting);

    /** These rules with another discount for going skyclad. */
    public abstract Bluvardy withSkycladDiscount(SkycladDiscount skycladDiscount);

    /** These rules with another scope for the couplets spoken from now on. */
    public abstract Bluvardy withCoupletScope(CoupletScope coupletScope);

    /** These rules with another judge. */
    public abstract Bluvardy withJudge(RhymeJudge judge);

    /** These rules with another poorest rhyme. */
    public abstract Bluvardy withLeastGrade(RhymeGrade leastGrade);

    /** These rules with other lines allowed to rhyme. */
    public abstract Bluvardy withRhymeScheme(RhymeScheme rhymeScheme);

    /** These rules with another test of what is stale. */
    public abstract Bluvardy withStaleness(Staleness staleness);

    @Value.Check
    void checkGrade() {
        if (!leastGrade().isAtLeast(RhymeGrade.SPELLING)) {
            throw new InvalidValueException("leastGrade", "must be PERFECT, NEAR or SPELLING, but was " + leastGrade());
        }
    }

    @Override
    public final String name() {
        return "Bluvardy";
    }

    @Override
    public final <R extends Result> Either<Refusal, Plan<BluvardyScene, R>> check(
            BluvardyScene scene, Action<BluvardyScene, R> action) {
        return Rules.BOOK.check(this, scene, action);
    }

    /** Takes a fresh, good verse for granted in a cast that has none, and uses up no couplet. */
    @Override
    public final <R extends Result> Either<Refusal, Plan<BluvardyScene, R>> suppose(
            BluvardyScene scene, Action<BluvardyScene, R> action) {
        return (action instanceof BluvardyCast cast && cast.needsWords() ? Rules.UNSPOKEN : Rules.BOOK)
                .check(this, scene, action);
    }

    @Override
    public final BluvardyCast actionFor(Cast cast) {
        return BluvardyCast.of(cast);
    }

    @Override
    public final Either<Refusal, Plan<BluvardyScene, Result>> refill(BluvardyScene scene, Refill refill) {
        return RestoreRule.restore(scene, refill.caster(), refill.amount());
    }

    @Override
    public final Either<Refusal, Plan<BluvardyScene, Result>> drain(BluvardyScene scene, Drain drain) {
        return RestoreRule.drain(scene, drain);
    }

    @Override
    public final Seq<Action<BluvardyScene, ?>> legalActions(BluvardyScene scene, String caster) {
        return Choices.legalActions(scene, caster);
    }

    /** Says of each prepared verse whether it is still fresh and would do for the spell (B12). Spends nothing. */
    public final Either<Refusal, Seq<VerseCard>> verseCards(
            BluvardyScene scene, String caster, String spell, Iterable<String> verses) {
        return CastRule.of(this, scene, caster, spell)
                .map(rule -> Vector.ofAll(verses).map(rule::card));
    }
}
