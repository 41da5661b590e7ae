package dev.gridsolve.snowbros.solve;

import dev.gridsolve.random.SplitMix;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Errand;
import dev.gridsolve.snowbros.model.Model;
import java.util.List;

/** Looks for cheaper routes by simulated annealing: it breaks or reorders a part of a rota, and has it mended. */
final class Annealer {
    private static final long SEED = 1;
    // Temperatures, as shares of the mean cost of an errand.
    private static final double FIRST_HEAT = 0.4;
    private static final double POLISHING_HEAT = 0.12;
    private static final double LAST_HEAT = 0.02;

    // In the units of Rounds. A rota that kicks snowballs in a new order needs new floods.
    private static final long EFFORT_PER_STEP = 1000;
    private static final long EFFORT_PER_PIECE = 50;
    private static final long EFFORT_PER_POSE = 4;

    private static final int MAX_STRINGS = 3;
    private static final int MAX_STRING_LENGTH = 4;
    private static final int DRAWS_FOR_THE_SAME_PIECE = 12;

    private final Stops stops;
    private final Model model;
    private final Best best;
    private final SplitMix random = new SplitMix(SEED);
    private final Mender mender;
    private final int[] held;
    private final int[] heldToo;
    private Rota current;
    private Rota trial;

    // The gap, before an errand or after the last, that was last picked.
    private int pickedPlayer;
    private int pickedIndex;

    Annealer(Stops stops, Best best) {
        this.stops = stops;
        this.model = stops.model;
        this.best = best;
        mender = new Mender(stops, random);
        current = new Rota(model);
        trial = new Rota(model);
        held = new int[model.pieces.size() + 1];
        heldToo = new int[held.length];
    }

    /** Mends a route that may leave targets out, and improves it without losing its outline. */
    void polish(List<Errand> sketch, long effort) {
        run(sketch, POLISHING_HEAT, effort);
    }

    /** Shakes up the best route so far and lets it settle: once hard, once gently. */
    void rework(long effort) {
        run(best.route(), FIRST_HEAT, effort / 2);
        run(best.route(), POLISHING_HEAT, effort / 2);
    }

    private void run(List<Errand> start, double firstHeat, long effort) {
        long floodedBefore = model.worlds.work();
        trial.set(start);
        mender.mend(trial);
        offerTrial();
        acceptTrial();
        double meanCost = (double) current.cost / (current.size() + 1);
        long effortPerStep = EFFORT_PER_STEP + EFFORT_PER_PIECE * model.pieces.size();
        for (long step = 0; !best.settled(); step++) {
            long spent = step * effortPerStep + (model.worlds.work() - floodedBefore) * EFFORT_PER_POSE;
            if (spent >= effort) {
                return;
            }
            double heat = meanCost * firstHeat * StrictMath.pow(LAST_HEAT / firstHeat, (double) spent / effort);
            model.watchdog.spend();
            trial.set(current);
            change();
            mender.mend(trial);
            offerTrial();
            if (trial.failures < current.failures || (trial.failures == current.failures && accepts(heat))) {
                acceptTrial();
            }
        }
    }

    private void acceptTrial() {
        Rota rejected = current;
        current = trial;
        trial = rejected;
    }

    private void offerTrial() {
        if (trial.failures == 0 && trial.cost < best.cost()) {
            best.offer(trial.route(), trial.cost);
        }
    }

    private boolean accepts(double heat) {
        double rise = energy(trial) - energy(current);
        return rise <= 0 || rise < -heat * StrictMath.log(random.nextDouble());
    }

    private double energy(Rota rota) {
        double energy = (double) rota.cost;
        for (int player = 0; player < model.players && model.players > 1; player++) {
            energy += Mender.WALKING_WEIGHT * rota.ends[player];
        }
        return energy;
    }

    private void change() {
        switch (random.nextInt(8)) {
            case 0, 1 -> ruin();
            case 2 -> addAnything();
            case 3 -> swapAction();
            case 4, 5 -> relocate();
            default -> reconnect();
        }
    }

    /** Takes out a few strings of errands near one place. */
    private void ruin() {
        pickGap();
        int[] distances = stops.from(trial.spotBefore(pickedPlayer, pickedIndex));
        for (int strings = 1 + random.nextInt(MAX_STRINGS); strings > 0; strings--) {
            int length = 1 + random.nextInt(MAX_STRING_LENGTH);
            int from = Math.max(0, pickedIndex - random.nextInt(length + 1));
            trial.cut(pickedPlayer, from, Math.min(from + length, trial.counts[pickedPlayer]), held);
            pickGapNear(distances);
        }
    }

    /** Tries an errand that nothing calls for, since it may spare others or clear a way. */
    private void addAnything() {
        List<Action> candidates = stops.removers(random.nextInt(model.pieces.size()));
        if (!candidates.isEmpty()) {
            trial.play();
            mender.add(trial, List.of(candidates.get(random.nextInt(candidates.size()))));
        }
    }

    /** Removes the same piece in another way: from the other side, in another pose, or by a sweep. */
    private void swapAction() {
        pickGap();
        if (pickedIndex < trial.counts[pickedPlayer]) {
            int piece = model.actions.get(trial.errands[pickedPlayer][pickedIndex]).piece;
            List<Action> others = stops.removers(piece);
            Action other = others.get(random.nextInt(others.size()));
            for (int i = 0; i < DRAWS_FOR_THE_SAME_PIECE && other.piece != piece; i++) {
                other = others.get(random.nextInt(others.size()));
            }
            trial.errands[pickedPlayer][pickedIndex] = other.id;
        }
    }

    /** Moves a string of errands, perhaps reversed, to a place near its end. */
    private void relocate() {
        pickGap();
        int rest = trial.counts[pickedPlayer] - pickedIndex;
        if (rest > 0) {
            int length = 1 + random.nextInt(random.nextInt(2) == 0 ? rest : Math.min(rest, MAX_STRING_LENGTH));
            trial.cut(pickedPlayer, pickedIndex, pickedIndex + length, held);
            if (random.nextInt(3) == 0) {
                reverse(held, 0, length);
            }
            pickGapNear(stops.from(model.actions.get(held[length - 1]).spot));
            trial.insert(pickedPlayer, pickedIndex, held, length);
        }
    }

    /** Joins two near places: within one list by reversing what is between, across two by swapping the rest. */
    private void reconnect() {
        pickGap();
        int player = pickedPlayer;
        int index = pickedIndex;
        pickGapNear(stops.from(trial.spotBefore(player, index)));
        if (pickedPlayer != player) {
            int length = trial.cut(player, index, trial.counts[player], held);
            int otherLength = trial.cut(pickedPlayer, pickedIndex, trial.counts[pickedPlayer], heldToo);
            trial.insert(player, index, heldToo, otherLength);
            trial.insert(pickedPlayer, pickedIndex, held, length);
        } else if (pickedIndex >= index) {
            reverse(trial.errands[player], index, Math.min(pickedIndex + 1, trial.counts[player]));
        } else {
            reverse(trial.errands[player], pickedIndex + 1, index);
        }
    }

    private void pickGap() {
        pickedIndex = random.nextInt(trial.size() + model.players);
        for (pickedPlayer = 0; pickedIndex > trial.counts[pickedPlayer]; pickedPlayer++) {
            pickedIndex -= trial.counts[pickedPlayer] + 1;
        }
    }

    private void pickGapNear(int[] distances) {
        int nearest = Integer.MAX_VALUE;
        int player = 0;
        int index = 0;
        for (int samples = 1 + random.nextInt(trial.size() / 2 + 1); samples > 0; samples--) {
            pickGap();
            boolean last = pickedIndex == trial.counts[pickedPlayer];
            int distance = distances[last ? farEnd() : trial.spotAt(pickedPlayer, pickedIndex)];
            if (distance < nearest) {
                nearest = distance;
                player = pickedPlayer;
                index = pickedIndex;
            }
        }
        pickedPlayer = player;
        pickedIndex = index;
    }

    /** The gap after the last errand is as near as that errand. */
    private int farEnd() {
        return pickedIndex == 0 ? model.exitColumn() : trial.spotBefore(pickedPlayer, pickedIndex);
    }

    private static void reverse(int[] ids, int from, int to) {
        for (int low = from, high = to - 1; low < high; low++, high--) {
            int id = ids[low];
            ids[low] = ids[high];
            ids[high] = id;
        }
    }
}
