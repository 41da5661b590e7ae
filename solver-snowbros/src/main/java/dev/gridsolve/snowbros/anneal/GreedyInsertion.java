package dev.gridsolve.snowbros.anneal;

import dev.gridsolve.random.SplitMix;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Waypoints;
import dev.gridsolve.snowbros.model.World;
import java.util.List;

/** Adds subgoals to a schedule, each where it seems to cost least, until no target stays. */
final class GreedyInsertion {
    /** What a tick of any player's counts for beside the last tick of all, so that idle walking is not free. */
    static final double WALKING_WEIGHT = 0.25;

    private static final int MAX_ACTIONS_TRIED = 10;
    /** One place in so many is overlooked, so that the same gap is not always repaired in the same way. */
    private static final int BLINK = 24;

    private static final int SPARE_ATTEMPTS = 4;

    private final Waypoints waypoints;
    private final Model model;
    private final SplitMix random;

    /** What it is worth to remove a target that stays, and the tick by which it is thought to go otherwise. */
    private double prize;

    private double horizon;

    // The best place found for the next subgoal.
    private double bestScore;
    private int bestAction;
    private int bestPlayer;
    private int bestIndex;

    GreedyInsertion(Waypoints waypoints, SplitMix random) {
        this.waypoints = waypoints;
        this.model = waypoints.model;
        this.random = random;
    }

    /** Plays the schedule and repairs it. It may still have failures. */
    void repair(Schedule schedule) {
        schedule.play();
        if (schedule.failures == 0) {
            return;
        }
        prize = random.nextDouble() * schedule.cost / (schedule.size() + 1);
        horizon = random.nextDouble() * schedule.lastTick;
        for (int attempts = schedule.failures + SPARE_ATTEMPTS; attempts > 0 && schedule.failures > 0; attempts--) {
            int target = stayingTarget(schedule);
            if (target < 0 || !add(schedule, waypoints.removers(target))) {
                return;
            }
            schedule.play();
        }
    }

    /** Adds one of these actions to a schedule that has been played. Returns false if there is no place for any. */
    boolean add(Schedule schedule, List<Action> candidates) {
        model.budget().charge();
        bestScore = Double.POSITIVE_INFINITY;
        boolean sampled = candidates.size() > MAX_ACTIONS_TRIED;
        for (int i = 0; i < Math.min(candidates.size(), MAX_ACTIONS_TRIED); i++) {
            consider(schedule, candidates.get(sampled ? random.nextInt(candidates.size()) : i));
        }
        if (bestScore == Double.POSITIVE_INFINITY) {
            return false;
        }

        schedule.insert(bestPlayer, bestIndex, new int[] {bestAction}, 1);
        return true;
    }

    private int stayingTarget(Schedule schedule) {
        int count = model.targetCount();
        for (int i = 0, offset = random.nextInt(Math.max(count, 1)); i < count; i++) {
            int target = model.snowballs + (i + offset < count ? i + offset : i + offset - count);
            if (schedule.removedAt[target] == Schedule.NEVER) {
                return target;
            }
        }
        return -1;
    }

    private void consider(Schedule schedule, Action action) {
        int threat = 0;
        double reward = 0;
        for (int piece : action.removes) {
            if (schedule.removedAt[piece] == Schedule.NEVER && model.isTarget(piece)) {
                threat += model.threats[piece];
                reward += prize + model.threats[piece] * horizon;
            }
        }
        for (int player = 0; player < model.players; player++) {
            considerPlaces(schedule, action, player, threat, reward);
        }
    }

    private void considerPlaces(Schedule schedule, Action action, int player, int threat, double reward) {
        int[] onwards = waypoints.from(action.spot);
        int slack = schedule.lastTick - schedule.ends[player];
        double delayedThreat = model.players > 1 ? WALKING_WEIGHT : 0;
        for (int index = schedule.counts[player], next = model.exitColumn(); index >= 0; index--) {
            int previous = schedule.spotBefore(player, index);
            int[] distances = waypoints.from(previous);
            int there = distances[action.spot] + action.ticks;
            int detour = there + onwards[next] - distances[next];
            int tick = (index == 0 ? 0 : schedule.ticks[player][index - 1]) + there;
            double score = detour * delayedThreat + Math.max(0, detour - slack) + (double) threat * tick - reward;
            if (score < bestScore
                    && there + onwards[next] < World.FAR
                    && schedule.removedAt[action.piece] > tick - there
                    && random.nextInt(BLINK) != 0) {
                bestScore = score;
                bestAction = action.id;
                bestPlayer = player;
                bestIndex = index;
            }
            delayedThreat += index == 0 ? 0 : schedule.reliefs[player][index - 1];
            next = previous;
        }
    }
}
