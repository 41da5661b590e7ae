package dev.gridsolve.tomb.subgoal;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.collect.StateTable;
import dev.gridsolve.graph.SpanningTree;
import dev.gridsolve.tomb.network.Network;
import java.util.Arrays;

/**
 * Held and Karp's (1970) bound for one explorer: a first leg, a spanning tree of the subgoals that are left, and a last
 * leg. Each subgoal has a Lagrange multiplier on its legs, tuned once so that the tree comes close to a path.
 *
 * <p>A way costs more in one direction than the other by the difference of its ends' tiles. Costs are kept here as
 * there and back, which is the same both ways.
 */
final class HeldKarpBound implements Bound {
    private static final int TUNING_ROUNDS = 60;
    /** The first change of a multiplier, as a part of the mean leg. */
    private static final double FIRST_STEP = 0.5;

    private static final double STEP_DECAY = 0.95;

    private final SubgoalBits bits;
    private final int explorer;
    private final long duties;
    private final int size;
    private final long[] after;
    private final long[] gaps;
    private final long[] firstLegs;
    private final long[] lastLegs;
    private final long[] directEndings;
    private long[] multipliers;
    /** The gaps with the multipliers of both ends. */
    private final long[] penalisedGaps;

    private final StateTable known = new StateTable();
    private long[] knownRests = new long[64];
    private final SpanningTree tree;

    HeldKarpBound(SubgoalBits bits, ParetoLabels labels, int explorer) {
        this.bits = bits;
        this.explorer = explorer;
        duties = bits.duties(explorer);
        size = bits.subgoals();
        after = new long[size];
        Arrays.setAll(after, subgoal -> bits.precedence.after(1L << subgoal) & duties);
        gaps = filled(size * size);
        firstLegs = filled(bits.sites() * size);
        lastLegs = filled(size);
        directEndings = filled(bits.sites());
        multipliers = new long[size];
        penalisedGaps = new long[size * size];
        tree = new SpanningTree(size);
        for (int site = 0; site < bits.sites(); site++) {
            measureFrom(site, labels);
        }
        tuneMultipliers();
    }

    @Override
    public long of(int[] sites, long done) {
        long left = duties & ~done;
        if (left == 0) {
            return directEndings[sites[explorer]];
        }
        int fresh = known.size();
        int number = known.intern(left);
        if (number == fresh) {
            knownRests = fresh < knownRests.length ? knownRests : Arrays.copyOf(knownRests, 2 * fresh);
            knownRests[number] = treeAndLastLeg(left);
        }
        return (firstLeg(sites[explorer], left) + knownRests[number] + 1) >> 1;
    }

    private void measureFrom(int from, ParetoLabels labels) {
        int ending = labels.toEnding(explorer, from);
        directEndings[from] = ending == NONE ? FAR : labels.cost(ending);
        for (long rest = bits.offers[from] & duties; rest != 0; rest &= rest - 1) {
            lower(lastLegs, Long.numberOfTrailingZeros(rest), 2 * directEndings[from] + tile(from));
        }
        for (int to = 0; to < bits.sites(); to++) {
            for (long targets = bits.offers[to] & duties; targets != 0; targets &= targets - 1) {
                int target = Long.numberOfTrailingZeros(targets);
                int leg = labels.firstOpen(labels.between(from, to), ~(after[target] | (1L << target & ~bits.locks)));
                if (leg != NONE) {
                    measure(from, target, 2 * labels.cost(leg) - tile(to));
                }
            }
        }
    }

    private void measure(int from, int target, long firstLeg) {
        lower(firstLegs, from * size + target, firstLeg);
        for (long rest = bits.offers[from] & duties & ~after[target]; rest != 0; rest &= rest - 1) {
            int source = Long.numberOfTrailingZeros(rest);
            if ((after[source] & bits.before[target]) == 0) {
                lower(gaps, source * size + target, firstLeg + tile(from));
                lower(gaps, target * size + source, firstLeg + tile(from));
            }
        }
    }

    /** Raises the multiplier of a subgoal with more than two legs, and lowers that of one with fewer. */
    private void tuneMultipliers() {
        long[] bestMultipliers = multipliers.clone();
        long best = Long.MIN_VALUE;
        double step = 0;
        for (int round = 0; round < TUNING_ROUNDS && Long.bitCount(duties) > 2; round++, step *= STEP_DECAY) {
            applyMultipliers();
            int[] degrees = new int[size];
            long bound = boundAndDegrees(degrees);
            if (bound >= FAR / 2) {
                break;
            }
            if (bound > best) {
                best = bound;
                bestMultipliers = multipliers.clone();
            }
            step = round == 0 ? FIRST_STEP * Math.abs(bound) / Long.bitCount(duties) : step;
            for (long rest = duties; rest != 0; rest &= rest - 1) {
                int subgoal = Long.numberOfTrailingZeros(rest);
                multipliers[subgoal] += Math.round(step * (degrees[subgoal] - 2));
            }
        }
        multipliers = bestMultipliers;
        applyMultipliers();
    }

    private void applyMultipliers() {
        for (int from = 0; from < size; from++) {
            for (int to = 0; to < size; to++) {
                penalisedGaps[from * size + to] = gaps[from * size + to] + multipliers[from] + multipliers[to];
            }
        }
    }

    /** The bound at the start, with the number of its legs that meet each subgoal. */
    private long boundAndDegrees(int[] degrees) {
        int start = bits.startSites[explorer];
        long bound = firstLeg(start, duties) + treeAndLastLeg(duties);
        degrees[cheapest(firstLegs, start * size, bits.before, duties)]++;
        degrees[cheapest(lastLegs, 0, after, duties)]++;
        int root = Long.numberOfTrailingZeros(duties);
        for (long rest = duties & (duties - 1); rest != 0; rest &= rest - 1) {
            int subgoal = Long.numberOfTrailingZeros(rest);
            degrees[subgoal]++;
            degrees[tree.parent(subgoal) == size ? root : tree.parent(subgoal)]++;
        }
        return bound;
    }

    private long firstLeg(int site, long left) {
        int first = cheapest(firstLegs, site * size, bits.before, left);
        return firstLegs[site * size + first] + multipliers[first];
    }

    private long treeAndLastLeg(long left) {
        int last = cheapest(lastLegs, 0, after, left);
        int root = Long.numberOfTrailingZeros(left);
        long total = lastLegs[last] + multipliers[last] - 2 * multipliers[root];
        for (long rest = left & (left - 1); rest != 0; rest &= rest - 1) {
            int subgoal = Long.numberOfTrailingZeros(rest);
            tree.add(subgoal, penalisedGaps[root * size + subgoal]);
            total -= 2 * multipliers[subgoal];
        }
        return total + tree.grow((one, other) -> penalisedGaps[one * size + other]);
    }

    /** The subgoal with the cheapest of these legs, among those that none of the others left is in the way of. */
    private int cheapest(long[] legCosts, int offset, long[] inTheWay, long left) {
        int best = Long.numberOfTrailingZeros(left);
        long least = Long.MAX_VALUE;
        for (long rest = left; rest != 0; rest &= rest - 1) {
            int subgoal = Long.numberOfTrailingZeros(rest);
            long cost = legCosts[offset + subgoal] + multipliers[subgoal];
            if ((inTheWay[subgoal] & left) == 0 && cost < least) {
                least = cost;
                best = subgoal;
            }
        }
        return best;
    }

    private long tile(int site) {
        Network network = bits.problem.network();
        return network.maze().cost(network.cell(bits.node(site)));
    }

    private static void lower(long[] costs, int index, long cost) {
        costs[index] = Math.min(costs[index], cost);
    }

    private static long[] filled(int length) {
        long[] costs = new long[length];
        Arrays.fill(costs, FAR);
        return costs;
    }
}
