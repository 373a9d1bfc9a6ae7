package dev.spellwright.duel;

import dev.spellwright.core.Game;
import dev.spellwright.core.Side;

/**
 * A guess at a duel's score, as a race: the chance that each side has done enough damage by each of its turns. It uses only
 * arithmetic that every JVM rounds alike.
 */
final class Race {
    /** What the race leaves out, such as healing and countering, blurs it by this share of the damage that is needed. */
    private static final double BLUR = 0.2;

    /** The weight of a plain lead, which keeps a side trying where the race looks decided. */
    private static final double LEAD = 0.04;

    /** An effect with no end is taken to last this long. */
    private static final int LONG = 6;

    /** One side's damage, and its hit points, by turn. */
    private static final class Runner {
        final double[] damage = new double[Prospect.TURNS];
        final double[] variance = new double[Prospect.TURNS];
        final double[] hitPoints = new double[Prospect.TURNS];
        double full;
        double spare;
    }

    private Race() {}

    static double estimate(Game<?> game, Appraiser appraiser) {
        DuelState state = game.state(DuelState.class);
        Runner leader = new Runner();
        Runner follower = new Runner();
        Side leading = state.current().side();
        for (int i = 0; i < state.size(); i++) {
            Runner runner = state.duelist(i).side() == leading ? leader : follower;
            runner.full += state.duelist(i).hitPoints();
            if (!state.standing(i).isOut()
                    && game.scene().casters().contains(state.duelist(i).name())) {
                int turns = state.duel().rounds() - game.round() + (i >= state.currentNumber() ? 1 : 0);
                add(runner, state, i, turns, state.style().prospect(game, state, i, appraiser));
            }
        }
        double lead = share(leader) - share(follower);
        double score = (1 - LEAD) * run(leader, follower) + LEAD * (0.5 + 0.5 * lead / (1 + Math.abs(lead)));
        return leading == Side.FIRST ? score : 1 - score;
    }

    private static double share(Runner runner) {
        return (runner.hitPoints[Prospect.TURNS - 1] + runner.spare) / runner.full;
    }

    private static void add(Runner runner, DuelState state, int duelist, int turnsLeft, Prospect prospect) {
        Standing standing = state.standing(duelist);
        int late = standing.stunned() ? 1 : 0;
        for (int turn = 0; turn < Prospect.TURNS; turn++) {
            int taken = Math.min(turn + 1, turnsLeft) - late;
            runner.damage[turn] += taken > 0 ? prospect.mean[taken - 1] : 0;
            runner.variance[turn] += taken > 0 ? prospect.variance[taken - 1] : 0;
            runner.hitPoints[turn] += standing.hitPoints() + standing.ward() + prospect.help;
        }
        runner.spare += prospect.mean[Prospect.TURNS - 1] / 2;
        for (Standing.Lasting lasting : standing.lasting()) {
            add(runner, state, duelist, turnsLeft, prospect, lasting);
        }
    }

    private static void add(
            Runner runner, DuelState state, int duelist, int turnsLeft, Prospect prospect, Standing.Lasting lasting) {
        double amount = (lasting.amount().min() + (double) lasting.amount().max()) / 2;
        // The present turn has begun, so what recurs next does so in the one after, and what stays counts in it too.
        int begun = duelist == state.currentNumber() ? 1 : 0;
        int turns = lasting.turnsLeft().getOrElse(LONG);
        for (int turn = 0; turn < Prospect.TURNS; turn++) {
            int reached = Math.min(turn + 1, turnsLeft);
            int recurred = Math.max(0, Math.min(reached - begun, turns));
            int stayed = Math.min(reached, turns + begun);
            double helped = stayed > 0 ? prospect.mean[stayed - 1] : 0;
            switch (lasting.kind()) {
                case DAMAGE -> runner.hitPoints[turn] -= amount * recurred;
                case HEAL -> runner.hitPoints[turn] += 0.8 * amount * recurred;
                case DRAIN -> runner.damage[turn] -= 0.5 * amount * recurred * prospect.perResource;
                case RESTORE -> runner.damage[turn] += 0.5 * amount * recurred * prospect.perResource;
                case DISCOUNT ->
                    runner.damage[turn] += Math.min(helped / 2, 0.6 * amount * stayed * prospect.perResource);
                case MODIFIER ->
                    runner.damage[turn] += helped
                            * Math.max(
                                    -0.9, Math.min(0.3, amount * state.style().worthOfAModifier()));
                case WARD -> {}
            }
        }
    }

    /** The score of the side that moves first. */
    private static double run(Runner leader, Runner follower) {
        double leaderDone = 0;
        double followerDone = 0;
        double score = 0;
        for (int turn = 0; turn < Prospect.TURNS && (1 - leaderDone) * (1 - followerDone) > 1e-3; turn++) {
            // What recurs on the follower this round comes before they act.
            double done = Math.max(leaderDone, chance(leader, turn, follower.hitPoints[turn]));
            score += (done - leaderDone) * (1 - followerDone);
            leaderDone = done;
            followerDone = Math.max(
                    followerDone, chance(follower, turn, leader.hitPoints[Math.min(turn + 1, Prospect.TURNS - 1)]));
        }
        return score + 0.5 * (1 - leaderDone) * (1 - followerDone);
    }

    /** Close to the normal curve, with no exponential. */
    private static double chance(Runner runner, int turn, double needed) {
        double damage = Math.max(0, runner.damage[turn]);
        double blur = BLUR * Math.min(damage, Math.abs(needed));
        double z = (damage - needed + 0.5) / Math.sqrt(runner.variance[turn] + blur * blur + 0.25);
        double steep = z + 0.25 * z * z * z;
        return 0.5 + 0.5 * steep / Math.sqrt(steep * steep + 1.6);
    }
}
