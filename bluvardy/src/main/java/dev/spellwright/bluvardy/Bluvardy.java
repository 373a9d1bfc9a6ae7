package dev.spellwright.bluvardy;

import static java.util.Objects.requireNonNull;

import dev.spellwright.bluvardy.verse.RhymeGrade;
import dev.spellwright.bluvardy.verse.RhymeJudge;
import dev.spellwright.core.Action;
import dev.spellwright.core.Cast;
import dev.spellwright.core.CoreReason;
import dev.spellwright.core.InvalidValueException;
import dev.spellwright.core.MagicSystem;
import dev.spellwright.core.Refusal;
import dev.spellwright.core.Result;
import dev.spellwright.core.Spell;
import dev.spellwright.core.rules.Plan;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Either;

/**
 * The rules of Bluvardy magic, with a table's house rules. Start from {@link #standard()}.
 *
 * @param overcasting how the chance of a spell above the caster's level is halved (B6)
 * @param skycladDiscount whose levels a skyclad caster's discount counts (B16)
 * @param coupletScope for whom a spoken couplet is used up (B11)
 * @param judge what decides whether a couplet rhymes (B8)
 * @param leastGrade the poorest rhyme accepted: {@code PERFECT}, {@code NEAR} or, as standard, {@code SPELLING}
 */
public record Bluvardy(
        Overcasting overcasting,
        SkycladDiscount skycladDiscount,
        CoupletScope coupletScope,
        RhymeJudge judge,
        RhymeGrade leastGrade)
        implements MagicSystem<BluvardyScene> {
    /** Rejects nulls, and a least grade that is no rhyme. */
    public Bluvardy {
        requireNonNull(overcasting, "overcasting");
        requireNonNull(skycladDiscount, "skycladDiscount");
        requireNonNull(coupletScope, "coupletScope");
        requireNonNull(judge, "judge");
        if (!requireNonNull(leastGrade, "leastGrade").isAtLeast(RhymeGrade.SPELLING)) {
            throw new InvalidValueException("leastGrade", "must be PERFECT, NEAR or SPELLING, but was " + leastGrade);
        }
    }

    /** The author's rules, with the standard rulings where they are silent, and rhymes judged by sound. */
    public static Bluvardy standard() {
        return new Bluvardy(
                Overcasting.CAPPED,
                SkycladDiscount.PER_SPELL_LEVEL,
                CoupletScope.TABLE,
                RhymeJudge.bySound(),
                RhymeGrade.SPELLING);
    }

    /** These rules with another way to halve the chance. */
    public Bluvardy withOvercasting(Overcasting overcasting) {
        return new Bluvardy(overcasting, skycladDiscount, coupletScope, judge, leastGrade);
    }

    /** These rules with another discount for going skyclad. */
    public Bluvardy withSkycladDiscount(SkycladDiscount skycladDiscount) {
        return new Bluvardy(overcasting, skycladDiscount, coupletScope, judge, leastGrade);
    }

    /** These rules with another scope for the couplets spoken from now on. */
    public Bluvardy withCoupletScope(CoupletScope coupletScope) {
        return new Bluvardy(overcasting, skycladDiscount, coupletScope, judge, leastGrade);
    }

    /** These rules with another judge. */
    public Bluvardy withJudge(RhymeJudge judge) {
        return new Bluvardy(overcasting, skycladDiscount, coupletScope, judge, leastGrade);
    }

    /** These rules with another poorest rhyme. */
    public Bluvardy withLeastGrade(RhymeGrade leastGrade) {
        return new Bluvardy(overcasting, skycladDiscount, coupletScope, judge, leastGrade);
    }

    @Override
    public String name() {
        return "Bluvardy";
    }

    @Override
    public <R extends Result> Either<Refusal, Plan<BluvardyScene, R>> check(
            BluvardyScene scene, Action<BluvardyScene, R> action) {
        return action instanceof BluvardyAction<R> own
                ? own.check(this, scene)
                : Either.left(CoreReason.FOREIGN_ACTION.refuse(name()));
    }

    @Override
    public BluvardyCast actionFor(Cast cast) {
        return new BluvardyCast(
                cast.caster(), cast.spell(), cast.words().getOrElse(""), cast.target(), 0, 0, RhymeRuling.BY_JUDGE);
    }

    @Override
    public Seq<Spell> castable(BluvardyScene scene, String caster) {
        return scene.casters()
                .find(caster)
                .toVector()
                .flatMap(found -> found.spells()
                        .toSeq()
                        .filter(spell -> Casting.price(this, found, spell, 0).isRight()));
    }

    @Override
    public Seq<Action<BluvardyScene, ?>> legalActions(BluvardyScene scene, String caster) {
        return scene.casters().contains(caster) ? List.of(NewSession.of()) : List.empty();
    }

    /** Says of each prepared verse whether it is still fresh and would do for the spell (B12). Spends nothing. */
    public Either<Refusal, Seq<VerseCard>> verseCards(
            BluvardyScene scene, String caster, String spell, Iterable<String> verses) {
        return Casting.of(this, scene, caster, spell)
                .map(casting -> Vector.ofAll(verses).map(casting::card));
    }
}
