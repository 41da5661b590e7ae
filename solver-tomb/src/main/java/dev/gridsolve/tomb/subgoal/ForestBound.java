package dev.gridsolve.tomb.subgoal;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.graph.SpanningTree;
import java.util.Arrays;

/**
 * For explorers who share a maze. Their walks make a forest that joins every subgoal to one of them; and whoever does
 * the most remote subgoal goes there and on to an ending, while the others go to theirs.
 */
final class ForestBound implements Bound {
    private final SubgoalBits bits;
    private final int size;
    /** By site and subgoal: the cheapest leg. */
    private final long[][] toSubgoal;
    /** By two subgoals: the cheapest leg, in either direction. */
    private final long[][] gaps;
    /** By explorer and site. */
    private final long[][] toEnding;
    /** By explorer and subgoal. */
    private final long[][] onToEnding;

    private final SpanningTree forest;

    ForestBound(SubgoalBits bits, ParetoLabels labels) {
        this.bits = bits;
        size = bits.subgoals();
        toSubgoal = table(bits.sites(), size);
        gaps = table(size, size);
        toEnding = table(bits.explorers, bits.sites());
        onToEnding = table(bits.explorers, size);
        forest = new SpanningTree(size);
        for (int site = 0; site < bits.sites(); site++) {
            measureFrom(site, labels);
        }
    }

    @Override
    public long of(int[] sites, long done) {
        long left = bits.required & ~done;
        long straightHome = 0;
        long lastLegs = 0;
        for (int explorer = 0; explorer < sites.length; explorer++) {
            long lastLeg = toEnding[explorer][sites[explorer]];
            straightHome += lastLeg;
            for (long rest = left; rest != 0; rest &= rest - 1) {
                lastLeg = Math.min(lastLeg, onToEnding[explorer][Long.numberOfTrailingZeros(rest)]);
            }
            lastLegs += lastLeg;
        }
        long longestDetour = 0;
        for (long rest = left; rest != 0; rest &= rest - 1) {
            int subgoal = Long.numberOfTrailingZeros(rest);
            long detour = FAR;
            long nearest = FAR;
            for (int explorer = 0; explorer < sites.length; explorer++) {
                long there = toSubgoal[sites[explorer]][subgoal];
                nearest = Math.min(nearest, there);
                detour = Math.min(detour, there + onToEnding[explorer][subgoal] - toEnding[explorer][sites[explorer]]);
            }
            forest.add(subgoal, nearest);
            longestDetour = Math.max(longestDetour, detour);
        }
        return Math.max(straightHome + longestDetour, forest.grow((one, other) -> gaps[one][other]) + lastLegs);
    }

    private void measureFrom(int from, ParetoLabels labels) {
        for (int to = 0; to < bits.sites(); to++) {
            int leg = labels.between(from, to);
            lower(toSubgoal[from], bits.offers[to], leg == NONE ? FAR : labels.cost(leg));
        }
        for (int subgoal = 0; subgoal < size; subgoal++) {
            lower(gaps[subgoal], bits.offers[from], toSubgoal[from][subgoal]);
            for (long rest = bits.offers[from]; rest != 0; rest &= rest - 1) {
                lower(gaps[Long.numberOfTrailingZeros(rest)], 1L << subgoal, toSubgoal[from][subgoal]);
            }
        }
        for (int explorer = 0; explorer < bits.explorers; explorer++) {
            int leg = labels.toEnding(explorer, from);
            toEnding[explorer][from] = leg == NONE ? FAR : labels.cost(leg);
            lower(onToEnding[explorer], bits.offers[from], toEnding[explorer][from]);
        }
    }

    private static void lower(long[] costs, long subgoals, long cost) {
        for (long rest = subgoals; rest != 0; rest &= rest - 1) {
            int subgoal = Long.numberOfTrailingZeros(rest);
            costs[subgoal] = Math.min(costs[subgoal], cost);
        }
    }

    private static long[][] table(int rows, int columns) {
        long[][] table = new long[rows][columns];
        for (long[] row : table) {
            Arrays.fill(row, FAR);
        }
        return table;
    }
}
