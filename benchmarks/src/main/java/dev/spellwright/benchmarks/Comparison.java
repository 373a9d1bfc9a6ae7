package dev.spellwright.benchmarks;

import dev.spellwright.benchmarks.Timings.Job;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.ToDoubleFunction;

/**
 * One row of the table. Rows that share a name are one case, which is as good as its worst row.
 *
 * @param other the other side's time in nanoseconds
 * @param goal the least ratio of that time to ours
 */
record Comparison(String name, Job ours, ToDoubleFunction<Timings> other, double goal) {
    private static final Seq<String> EXPRESSIONS = List.of("1d20", "4dF", "3d6+2", "4d6k3", "10d6!", "100d6");
    private static final Seq<String> SYSTEMS = List.of("bluvardy", "fudge", "planeswalker");

    static Seq<Comparison> all() {
        return EXPRESSIONS
                .zipWith(
                        List.of(3, 6, 4, 6, 8, 6),
                        (dice, goal) -> of(
                                "roll:" + dice,
                                new Job("Rolling.roll", dice),
                                1,
                                new Job("Rolling.peerRoll", dice),
                                goal))
                .appendAll(EXPRESSIONS.zipWith(
                        List.of(20, 20, 20, 20, 20, 10),
                        (dice, goal) ->
                                of("parse+roll:" + dice, new Job("Rolling.parseAndRoll", dice), 1, peer(dice), goal)))
                .appendAll(List.of(
                        of("cast:fudge", cast("fudge"), 1, peer("4dF"), 6),
                        of("cast:planeswalker", cast("planeswalker"), 1, peer("4dF"), 5),
                        of("cast:bluvardy", cast("bluvardy"), 1, peer("1d20"), 2),
                        of("preview:bluvardy", preview("bluvardy"), 100, cast("bluvardy"), 5),
                        of("preview:fudge", preview("fudge"), 100, cast("fudge"), 5),
                        of("preview:crafted", preview("crafted"), 10_000, cast("fudge"), 20),
                        of("odds:100d6", odds("100d6"), 1, new Job("Odds.oneDieAtATime", "100d6"), 5),
                        of("odds:1000d6", odds("1000d6"), 1, new Job("Odds.oneDieAtATime", "1000d6"), 50),
                        of(
                                "simulate:threads",
                                new Job("Studying.simulate", "2"),
                                1,
                                new Job("Studying.simulate", "1"),
                                1.6),
                        of(
                                "odds:duel",
                                new Job("Solving.odds", "slugging"),
                                1,
                                new Job("Solving.oddsByHand", "slugging"),
                                0.3),
                        of(
                                "solve:duel",
                                new Job("Solving.solve", "reference"),
                                1,
                                new Job("Solving.solveByHand", "reference"),
                                0.33),
                        // OpenSpiel is not run here. Its time was taken once, on the same kind of machine.
                        new Comparison("openspiel-quoted:pig30", new Job("Solving.pig", "30"), timings -> 7.3e9, 20),
                        of(
                                "growth:effects",
                                new Job("Crowding.endEffect", "10000"),
                                1,
                                new Job("Crowding.endEffect", "10"),
                                0.33),
                        of(
                                "growth:contests",
                                new Job("Crowding.openContest", "10000"),
                                1,
                                new Job("Crowding.openContest", "10"),
                                0.33)))
                .appendAll(EXPRESSIONS.map(dice -> of(
                        "roll+faces:" + dice,
                        new Job("Rolling.rollAndReadFaces", dice),
                        1,
                        new Job("Rolling.peerRollAndReadFaces", dice),
                        2)))
                .appendAll(SYSTEMS.map(
                        system -> of("cast:hosted", new Job("Casting.hostedCast", system), 1, cast(system), 0.5)))
                .appendAll(SYSTEMS.map(system -> growth("casters", system + " 10000", system + " 10")))
                .append(growth("verses", "bluvardy 2 1 100000", "bluvardy 2 1 10"))
                .appendAll(SYSTEMS.map(system -> growth("spells", system + " 2 1000", system + " 2 10")))
                .append(of("growth:save", save("fudge 10000"), 10, save("fudge 1000"), 0.7))
                .appendAll(List.of(
                        icepool("100d6", 65),
                        icepool("1000d6", 11_000),
                        icepool("4d6kh3", 1.4),
                        icepool("20d10kh5", 4.7),
                        icepool("50d20kh25", 250),
                        icepool("100d10kh10", 36),
                        icepool("10d6!", 130),
                        icepool("30d10>=8", 2)));
    }

    private static Comparison of(String name, Job ours, int times, Job other, double goal) {
        return new Comparison(name, ours, timings -> times * timings.of(other).nanos(), goal);
    }

    private static Comparison growth(String what, String large, String small) {
        return of("growth:" + what, cast(large), 1, cast(small), 0.33);
    }

    /** Icepool is Python and is not run here. Its time was taken once, on the same kind of machine. */
    private static Comparison icepool(String dice, double millis) {
        return new Comparison("icepool-quoted:" + dice, odds(dice), timings -> millis * 1e6, 20);
    }

    private static Job peer(String dice) {
        return new Job("Rolling.peerParseAndRoll", dice);
    }

    private static Job cast(String table) {
        return new Job("Casting.cast", table);
    }

    private static Job preview(String table) {
        return new Job("Casting.preview", table);
    }

    private static Job save(String table) {
        return new Job("Casting.saveAndLoad", table);
    }

    private static Job odds(String dice) {
        return new Job("Odds.exact", dice);
    }
}
