package dev.gridsolve.snowbros.anneal;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.graph.Incumbent;
import dev.gridsolve.random.SplitMix;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Subgoal;
import dev.gridsolve.snowbros.model.Waypoints;
import dev.gridsolve.snowbros.model.WinningRoute;
import java.util.List;

/**
 * Looks for cheaper routes by simulated annealing. A step takes strings of subgoals out of a schedule and inserts
 * others (Christiaens and Vanden Berghe 2020), or moves a string.
 */
public final class RuinAndRecreate {
    private static final long SEED = 1;
    // Temperatures, as shares of the mean cost of a subgoal.
    private static final double FIRST_HEAT = 0.4;
    private static final double POLISHING_HEAT = 0.12;
    private static final double LAST_HEAT = 0.02;

    // Effort, in steps of about a nanosecond. A schedule that kicks snowballs in a new order needs new floods.
    private static final long EFFORT_PER_STEP = 1000;
    private static final long EFFORT_PER_PIECE = 50;
    private static final long EFFORT_PER_POSE = 4;

    private static final int MAX_STRINGS = 3;
    private static final int MAX_STRING_LENGTH = 4;

    private final Waypoints waypoints;
    private final Model model;
    private final Incumbent<WinningRoute> best;
    private final SplitMix random = new SplitMix(SEED);
    private final GreedyInsertion insertion;
    private final int[] held;

    private Schedule current;
    private Schedule trial;

    // The gap, before a subgoal or after the last, that was last picked.
    private int pickedPlayer;
    private int pickedIndex;

    public RuinAndRecreate(Waypoints waypoints, Incumbent<WinningRoute> best) {
        this.waypoints = waypoints;
        this.model = waypoints.model;
        this.best = best;
        insertion = new GreedyInsertion(waypoints, random);
        current = new Schedule(model);
        trial = new Schedule(model);
        held = new int[model.pieces.size() + 1];
    }

    /** Repairs a route that may leave targets out, and improves it without losing its outline. */
    public void polish(List<Subgoal> sketch, long effort) {
        run(sketch, POLISHING_HEAT, effort);
    }

    /** Shakes up the best route so far and lets it settle: once hard, once gently. */
    public void rework(long effort) {
        run(bestRoute(), FIRST_HEAT, effort / 2);
        run(bestRoute(), POLISHING_HEAT, effort / 2);
    }

    private void run(List<Subgoal> start, double firstHeat, long effort) {
        long floodedBefore = model.flood.work();
        trial.set(start);
        insertion.repair(trial);
        offerTrial();
        acceptTrial();
        double meanCost = (double) current.cost / (current.size() + 1);
        long effortPerStep = EFFORT_PER_STEP + EFFORT_PER_PIECE * model.pieces.size();
        for (long step = 0; !best.isClosed(); step++) {
            long spent = step * effortPerStep + (model.flood.work() - floodedBefore) * EFFORT_PER_POSE;
            if (spent >= effort) {
                return;
            }
            double heat = meanCost * firstHeat * StrictMath.pow(LAST_HEAT / firstHeat, (double) spent / effort);
            model.budget().charge();
            trial.set(current);
            change();
            insertion.repair(trial);
            offerTrial();
            if (trial.failures < current.failures || (trial.failures == current.failures && accepts(heat))) {
                acceptTrial();
            }
        }
    }

    private List<Subgoal> bestRoute() {
        return best.solution().map(WinningRoute::route).orElse(List.of());
    }

    private void acceptTrial() {
        Schedule rejected = current;
        current = trial;
        trial = rejected;
    }

    private void offerTrial() {
        if (trial.failures == 0 && trial.cost < best.cost()) {
            best.offer(new WinningRoute(trial.route()), trial.cost);
        }
    }

    private boolean accepts(double heat) {
        double rise = energy(trial) - energy(current);
        return rise <= 0 || rise < -heat * StrictMath.log(random.nextDouble());
    }

    private double energy(Schedule schedule) {
        double energy = (double) schedule.cost;
        for (int player = 0; player < model.players && model.players > 1; player++) {
            energy += GreedyInsertion.WALKING_WEIGHT * schedule.ends[player];
        }
        return energy;
    }

    private void change() {
        switch (random.nextInt(8)) {
            case 0, 1 -> ruin();
            case 2 -> addAnything();
            default -> relocate();
        }
    }

    /** Takes out a few strings of subgoals near one place. */
    private void ruin() {
        pickGap();
        int[] distances = waypoints.from(trial.spotBefore(pickedPlayer, pickedIndex));
        for (int strings = 1 + random.nextInt(MAX_STRINGS); strings > 0; strings--) {
            int length = 1 + random.nextInt(MAX_STRING_LENGTH);
            int from = Math.max(0, pickedIndex - random.nextInt(length + 1));
            trial.cut(pickedPlayer, from, Math.min(from + length, trial.counts[pickedPlayer]), held);
            pickGapNear(distances);
        }
    }

    /** Tries a subgoal that nothing calls for, since it may spare others or clear a way. */
    private void addAnything() {
        List<Action> candidates = waypoints.removers(random.nextInt(model.pieces.size()));
        if (!candidates.isEmpty()) {
            trial.play();
            insertion.add(trial, List.of(candidates.get(random.nextInt(candidates.size()))));
        }
    }

    /** Moves a string of subgoals, perhaps reversed, to a place near its end. */
    private void relocate() {
        pickGap();
        int rest = trial.counts[pickedPlayer] - pickedIndex;
        if (rest > 0) {
            int length = 1 + random.nextInt(random.nextInt(2) == 0 ? rest : Math.min(rest, MAX_STRING_LENGTH));
            trial.cut(pickedPlayer, pickedIndex, pickedIndex + length, held);
            if (random.nextInt(3) == 0) {
                IntList.reverse(held, 0, length);
            }
            pickGapNear(waypoints.from(model.actions.get(held[length - 1]).spot));
            trial.insert(pickedPlayer, pickedIndex, held, length);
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

    /** The gap after the last subgoal is as near as that subgoal. */
    private int farEnd() {
        return pickedIndex == 0 ? model.exitColumn() : trial.spotBefore(pickedPlayer, pickedIndex);
    }
}
