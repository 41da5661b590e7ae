package dev.gridsolve.snowbros.astar;

import dev.gridsolve.collect.IntList;
import dev.gridsolve.snowbros.model.Action;
import dev.gridsolve.snowbros.model.Model;
import dev.gridsolve.snowbros.model.Waypoints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * A pattern database (Culberson and Schaeffer 1998): for a few of the targets, what one player pays at least to remove
 * any subset of them, from any waypoint. It is Held-Karp on a relaxed level, where the other targets do not count and a
 * thing can be kicked even after it has gone.
 */
final class PatternDatabase {
    /** Which part of the cost a pattern measures. The parts add up, and so do the threats of disjoint patterns. */
    enum Measure {
        /** The ticks until the subset is gone and the player is on an exit. */
        TICKS,
        /** Each target's threat times the tick at which it goes. */
        THREAT
    }

    /** So few that a byte holds the sum of their threats. */
    static final int MAX_TARGETS = 22;

    /** Longer ways count as this long, which keeps every sum within an int. */
    private static final int MAX_DISTANCE = 250_000;

    /** With at most this many waypoints, the table holds them all. With more, only those that bear on the pattern. */
    private static final int MAX_WAYPOINTS_IN_FULL = 128;

    private static final int POLL_INTERVAL = 256;

    final Measure measure;
    final int[] targets;

    private final Waypoints waypoints;
    /** The actions that remove any of the targets, those of one spot together. */
    private final Action[] actions;
    /** What each of them removes, as a subset. */
    private final int[] subsets;

    private final int[] spots;
    /** By spot: its place among {@link #spots}, or -1. */
    private final int[] columns;

    private int[] table = new int[0];
    /** By subset: the sum of its threats, unsigned. */
    private byte[] threats = new byte[0];

    /** Lays a pattern out. It must be {@linkplain #fill filled} before it is read. */
    PatternDatabase(Waypoints waypoints, Measure measure, int[] targets) {
        this.waypoints = waypoints;
        this.measure = measure;
        this.targets = targets;
        Model model = waypoints.model;
        int[] removed = new int[model.actions.size()];
        BitSet useful = new BitSet();
        BitSet kept = new BitSet();
        for (int i = 0; i < targets.length; i++) {
            for (Action action : waypoints.removers(targets[i])) {
                removed[action.id] |= 1 << i;
                useful.set(action.id);
                kept.set(action.spot);
            }
        }
        actions = new Action[useful.cardinality()];
        subsets = new int[actions.length];
        for (int i = 0, id = useful.nextSetBit(0); id >= 0; i++, id = useful.nextSetBit(id + 1)) {
            actions[i] = model.actions.get(id);
            subsets[i] = removed[id];
        }
        columns = new int[model.spots.size()];
        Arrays.fill(columns, -1);
        IntList chosen = new IntList();
        for (int spot : waypoints.spots) {
            if (spot < model.players || kept.get(spot) || waypoints.spots.length <= MAX_WAYPOINTS_IN_FULL) {
                columns[spot] = chosen.size();
                chosen.add(spot);
            }
        }
        spots = chosen.toArray();
    }

    /** The entries of the table. */
    long size() {
        return (long) spots.length << targets.length;
    }

    /** About how many steps filling takes. */
    long work() {
        return size() * (actions.length / 2 + 8);
    }

    int everything() {
        return (1 << targets.length) - 1;
    }

    PatternDatabase fill() {
        waypoints.model.budget().reserve(2L * Integer.BYTES * size());
        table = new int[(int) size()];
        threats = new byte[everything() + 1];
        int[][] towards = new int[spots.length][];
        for (Action action : actions) {
            if (towards[columns[action.spot]] == null) {
                towards[columns[action.spot]] = distancesTo(action.spot);
            }
        }
        int[] row = measure == Measure.TICKS ? distancesTo(waypoints.model.exitColumn()) : new int[spots.length];
        System.arraycopy(row, 0, table, 0, row.length);
        for (int subset = 1; subset <= everything(); subset++) {
            if (subset % POLL_INTERVAL == 1) {
                waypoints.model.budget().check();
            }
            int lowest = targets[Integer.numberOfTrailingZeros(subset)];
            threats[subset] = (byte) (threats[subset & (subset - 1)] + waypoints.model.threats[lowest]);
            fillRow(subset, towards, row);
            System.arraycopy(row, 0, table, subset * spots.length, row.length);
        }
        return this;
    }

    /** What each tick costs while a subset is left. */
    int rate(int subset) {
        return measure == Measure.TICKS ? 1 : threats[subset] & 0xff;
    }

    int cost(int spot, int subset) {
        if (columns[spot] >= 0) {
            return table[subset * spots.length + columns[spot]];
        }
        if (subset == 0) {
            return measure == Measure.TICKS
                    ? Math.min(waypoints.from(spot)[waypoints.model.exitColumn()], MAX_DISTANCE)
                    : 0;
        }
        return costVia(bestAction(spot, subset), waypoints.from(spot), subset, rate(subset));
    }

    /** The actions of a cheapest way to remove all the targets, from the first start. */
    List<Action> solution() {
        List<Action> solution = new ArrayList<>();
        for (int subset = everything(), spot = 0; subset != 0; ) {
            int best = bestAction(spot, subset);
            solution.add(actions[best]);
            spot = actions[best].spot;
            subset &= ~subsets[best];
        }
        return solution;
    }

    private void fillRow(int subset, int[][] towards, int[] row) {
        int rate = rate(subset);
        Arrays.fill(row, Integer.MAX_VALUE);
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < actions.length; i++) {
            if ((subsets[i] & subset) != 0) {
                least = Math.min(least, costFromItsSpot(i, subset, rate));
            }
            boolean lastOfItsSpot = i + 1 == actions.length || actions[i + 1].spot != actions[i].spot;
            if (lastOfItsSpot && least != Integer.MAX_VALUE) {
                lower(row, towards[columns[actions[i].spot]], rate, least);
                least = Integer.MAX_VALUE;
            }
        }
    }

    /** The inner loop, in a form that the JIT turns into vector instructions. */
    private static void lower(int[] row, int[] distances, int rate, int rest) {
        for (int i = 0; i < row.length; i++) {
            int gain = row[i] - (rate * distances[i] + rest);
            row[i] -= gain & ~(gain >> 31);
        }
    }

    private int bestAction(int spot, int subset) {
        int[] distances = waypoints.from(spot);
        int rate = rate(subset);
        int best = -1;
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < actions.length; i++) {
            int cost = (subsets[i] & subset) == 0 ? Integer.MAX_VALUE : costVia(i, distances, subset, rate);
            if (cost < least) {
                least = cost;
                best = i;
            }
        }
        return best;
    }

    private int costVia(int action, int[] distances, int subset, int rate) {
        return rate * Math.min(distances[actions[action].spot], MAX_DISTANCE) + costFromItsSpot(action, subset, rate);
    }

    private int costFromItsSpot(int action, int subset, int rate) {
        int rest = subset & ~subsets[action];
        return rate * actions[action].ticks + table[rest * spots.length + columns[actions[action].spot]];
    }

    private int[] distancesTo(int column) {
        int[] distances = new int[spots.length];
        for (int i = 0; i < spots.length; i++) {
            distances[i] = Math.min(waypoints.from(spots[i])[column], MAX_DISTANCE);
        }
        return distances;
    }
}
