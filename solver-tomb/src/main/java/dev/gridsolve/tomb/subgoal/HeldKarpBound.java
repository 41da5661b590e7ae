package dev.gridsolve.tomb.subgoal;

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
    private final ParetoLabels labels;
    private final int explorer;
    private final long duties;
    private final int size;
    private final long[][] firstLegs;
    private final long[] lastLegs;
    private long[] multipliers;

    /** Between two subgoals, with the multipliers of both. */
    private final long[][] gaps;

    private final StateTable known = new StateTable();
    private long[] knownRests = new long[64];
    private final SpanningTree tree;

    HeldKarpBound(SubgoalBits bits, ParetoLabels labels, int explorer) {
        this.bits = bits;
        this.labels = labels;
        this.explorer = explorer;
        duties = bits.duties[explorer];
        size = bits.subgoals();

        firstLegs = Bound.table(bits.sites(), size, this::measure);
        gaps = Bound.table(size, size, (one, other) -> Math.min(gap(one, other), gap(other, one)));
        lastLegs = new long[size];
        Arrays.setAll(
                lastLegs, last -> bits.least(last, from -> 2 * labels.toEnding(explorer, from).cost + tile(from)));
        multipliers = new long[size];
        tree = new SpanningTree(size);
        tuneMultipliers();
    }

    @Override
    public long of(int[] sites, long done) {
        long left = duties & ~done;
        if (left == 0) {
            return labels.toEnding(explorer, sites[explorer]).cost;
        }
        int fresh = known.size();
        int number = known.intern(left);
        if (number == fresh) {
            knownRests = fresh < knownRests.length ? knownRests : Arrays.copyOf(knownRests, 2 * fresh);
            knownRests[number] = treeAndLastLeg(left);
        }
        return (firstLeg(sites[explorer], left) + knownRests[number] + 1) >> 1;
    }

    /** Only a leg that can be walked before its subgoal is done counts. */
    private long measure(int from, int subgoal) {
        long undone = (bits.after[subgoal] & duties) | (1L << subgoal & ~bits.locks);
        return bits.least(subgoal, to -> 2 * labels.between(from, to).firstOpen(~undone).cost - tile(to));
    }

    private long gap(int source, int target) {
        boolean mayFollow =
                (bits.after[target] >> source & 1) == 0 && (bits.after[source] & duties & bits.before[target]) == 0;
        return mayFollow ? bits.least(source, from -> firstLegs[from][target] + tile(from)) : FAR;
    }

    /** Raises the multiplier of a subgoal with more than two legs, and lowers that of one with fewer. */
    private void tuneMultipliers() {
        long[] bestMultipliers = multipliers;
        long best = Long.MIN_VALUE;
        double step = 0;
        for (int round = 0; round < TUNING_ROUNDS && Long.bitCount(duties) > 2; round++, step *= STEP_DECAY) {
            long bound = firstLeg(bits.startSites[explorer], duties) + treeAndLastLeg(duties);
            if (bound >= FAR / 2) {
                break;
            }
            if (bound > best) {
                best = bound;
                bestMultipliers = multipliers;
            }
            step = round == 0 ? FIRST_STEP * Math.abs(bound) / Long.bitCount(duties) : step;
            int[] degrees = degrees();
            long[] next = multipliers.clone();
            for (long rest = duties; rest != 0; rest &= rest - 1) {
                int subgoal = Long.numberOfTrailingZeros(rest);
                next[subgoal] += Math.round(step * (degrees[subgoal] - 2));
            }
            setMultipliers(next);
        }
        setMultipliers(bestMultipliers);
    }

    private void setMultipliers(long[] next) {
        for (int from = 0; from < size; from++) {
            for (int to = 0; to < size; to++) {
                gaps[from][to] += next[from] - multipliers[from] + next[to] - multipliers[to];
            }
        }
        multipliers = next;
    }

    /** How many legs meet each subgoal, in the bound at the start that was just worked out. */
    private int[] degrees() {
        int[] degrees = new int[size];
        degrees[cheapest(firstLegs[bits.startSites[explorer]], bits.due(duties))]++;
        degrees[cheapest(lastLegs, duties & ~bits.before(duties))]++;
        int root = Long.numberOfTrailingZeros(duties);
        for (long rest = duties & (duties - 1); rest != 0; rest &= rest - 1) {
            int subgoal = Long.numberOfTrailingZeros(rest);
            degrees[subgoal]++;
            degrees[tree.parent(subgoal) == size ? root : tree.parent(subgoal)]++;
        }
        return degrees;
    }

    private long firstLeg(int site, long left) {
        int first = cheapest(firstLegs[site], bits.due(left));
        return firstLegs[site][first] + multipliers[first];
    }

    private long treeAndLastLeg(long left) {
        int last = cheapest(lastLegs, left & ~bits.before(left));
        int root = Long.numberOfTrailingZeros(left);
        long total = lastLegs[last] + multipliers[last] - 2 * multipliers[root];
        for (long rest = left & (left - 1); rest != 0; rest &= rest - 1) {
            int subgoal = Long.numberOfTrailingZeros(rest);
            tree.add(subgoal, gaps[root][subgoal]);
            total -= 2 * multipliers[subgoal];
        }
        return total + tree.grow((one, other) -> gaps[one][other]);
    }

    /** The subgoal with the cheapest of these legs. Each cost carries its subgoal in its low bits, to spare a branch. */
    private int cheapest(long[] legCosts, long candidates) {
        long least = 2 * FAR * Long.SIZE;
        for (long rest = candidates; rest != 0; rest &= rest - 1) {
            int subgoal = Long.numberOfTrailingZeros(rest);
            least = SpanningTree.lesser(least, (legCosts[subgoal] + multipliers[subgoal]) * Long.SIZE + subgoal);
        }
        return (int) least & (Long.SIZE - 1);
    }

    private long tile(int site) {
        Network network = bits.problem.network();
        return network.maze().cost(network.cell(bits.node(site)));
    }
}
