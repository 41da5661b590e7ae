package dev.gridsolve.snowbros.solve;

import dev.gridsolve.random.SplitMix;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.World;
import java.util.List;

/** Adds errands to a rota, each where it seems to cost least, until no target stays. */
final class Mender {
    /** What a tick of any player's counts for beside the last tick of all, so that idle walking is not free. */
    static final double WALKING_WEIGHT = 0.25;

    private static final int MAX_ACTIONS_TRIED = 10;
    /** One place in so many is overlooked, so that the same gap is not always mended in the same way. */
    private static final int BLINK = 24;

    private static final int SPARE_ATTEMPTS = 4;

    private final Stops stops;
    private final Model model;
    private final SplitMix random;
    private final int[] one = new int[1];

    /** What it is worth to remove a target that stays, and the tick by which it is thought to go otherwise. */
    private double prize;

    private double horizon;

    // The best place found for the next errand.
    private double bestScore;
    private int bestAction;
    private int bestPlayer;
    private int bestIndex;

    Mender(Stops stops, SplitMix random) {
        this.stops = stops;
        this.model = stops.model;
        this.random = random;
    }

    /** Plays the rota and mends it. It may still have failures. */
    void mend(Rota rota) {
        rota.play();
        if (rota.failures == 0) {
            return;
        }
        prize = random.nextDouble() * rota.cost / (rota.size() + 1);
        horizon = random.nextDouble() * rota.lastTick;
        for (int attempts = rota.failures + SPARE_ATTEMPTS; attempts > 0 && rota.failures > 0; attempts--) {
            int target = stayingTarget(rota);
            if (target < 0 || !add(rota, stops.removers(target))) {
                return;
            }
            rota.play();
        }
    }

    /** Adds one of these actions to a rota that has been played. Returns false if there is no place for any. */
    boolean add(Rota rota, List<Action> candidates) {
        model.watchdog.spend();
        bestScore = Double.POSITIVE_INFINITY;
        boolean sampled = candidates.size() > MAX_ACTIONS_TRIED;
        for (int i = 0; i < Math.min(candidates.size(), MAX_ACTIONS_TRIED); i++) {
            consider(rota, candidates.get(sampled ? random.nextInt(candidates.size()) : i));
        }
        if (bestScore == Double.POSITIVE_INFINITY) {
            return false;
        }
        one[0] = bestAction;
        rota.insert(bestPlayer, bestIndex, one, 1);
        return true;
    }

    private int stayingTarget(Rota rota) {
        int count = model.targetCount();
        for (int i = 0, offset = random.nextInt(Math.max(count, 1)); i < count; i++) {
            int target = model.snowballs + (i + offset < count ? i + offset : i + offset - count);
            if (rota.removedAt[target] == Rota.NEVER) {
                return target;
            }
        }
        return -1;
    }

    private void consider(Rota rota, Action action) {
        int threat = 0;
        double reward = 0;
        for (int piece : action.removes) {
            if (rota.removedAt[piece] == Rota.NEVER && model.isTarget(piece)) {
                threat += model.threats[piece];
                reward += prize + model.threats[piece] * horizon;
            }
        }
        for (int player = 0; player < model.players; player++) {
            considerPlaces(rota, action, player, threat, reward);
        }
    }

    private void considerPlaces(Rota rota, Action action, int player, int threat, double reward) {
        int[] onwards = stops.from(action.spot);
        int slack = rota.lastTick - rota.ends[player];
        double delayedThreat = model.players > 1 ? WALKING_WEIGHT : 0;
        for (int index = rota.counts[player], next = model.exitColumn(); index >= 0; index--) {
            int previous = rota.spotBefore(player, index);
            int[] distances = stops.from(previous);
            int there = distances[action.spot] + action.ticks;
            int detour = there + onwards[next] - distances[next];
            int tick = (index == 0 ? 0 : rota.ticks[player][index - 1]) + there;
            double score = detour * delayedThreat + Math.max(0, detour - slack) + (double) threat * tick - reward;
            if (score < bestScore
                    && there + onwards[next] < World.FAR
                    && rota.removedAt[action.piece] > tick - there
                    && random.nextInt(BLINK) != 0) {
                bestScore = score;
                bestAction = action.id;
                bestPlayer = player;
                bestIndex = index;
            }
            delayedThreat += index == 0 ? 0 : rota.reliefs[player][index - 1];
            next = previous;
        }
    }
}
