package dev.gridsolve.tomb.errand;

import static dev.gridsolve.tomb.network.Network.NONE;

import dev.gridsolve.collect.StateTable;
import dev.gridsolve.tomb.network.Network;
import java.util.Arrays;

/**
 * Held and Karp's bound for one explorer: a first leg, a spanning tree of the errands that are left, and a last leg.
 * Each errand has a toll on its legs, tuned once so that the tree comes close to a path.
 *
 * <p>A way costs more in one direction than the other by the difference of its ends' tiles. Costs are kept here as there
 * and back, which is the same both ways.
 */
final class SpanBound implements Bound {
    private static final int TUNING_ROUNDS = 60;
    /** The first change of a toll, as a part of the mean leg. */
    private static final double FIRST_STEP = 0.5;

    private static final double STEP_DECAY = 0.95;
    /** A cost is "tagged" when it is shifted left by this much, and says in its low bits what it belongs to. */
    private static final int TAG_BITS = 6;

    private static final long TAG = (1 << TAG_BITS) - 1;
    private static final long TAGGED_LIMIT = FAR << (TAG_BITS + 2);

    private final Ledger ledger;
    private final int explorer;
    private final long duties;
    private final int size;
    private final long[] after;
    private final long[] gaps;
    private final long[] firstLegs;
    private final long[] lastLegs;
    private final long[] directEndings;
    private long[] tolls;
    /** The gaps with the tolls of both ends, tagged with the first. */
    private final long[] tolledGaps;

    private final StateTable known = new StateTable();
    private long[] knownRests = new long[64];
    private final int[] members;
    private final long[] nearest;
    private final int[] degrees;

    SpanBound(Ledger ledger, Legs legs, int explorer) {
        this.ledger = ledger;
        this.explorer = explorer;
        duties = ledger.duties(explorer);
        size = ledger.errands();
        after = new long[size];
        Arrays.setAll(after, errand -> ledger.precedence.after(1L << errand) & duties);
        gaps = filled(size * size);
        firstLegs = filled(ledger.sites() * size);
        lastLegs = filled(size);
        directEndings = filled(ledger.sites());
        tolls = new long[size];
        tolledGaps = new long[size * size];
        members = new int[size];
        nearest = new long[size];
        degrees = new int[size];
        for (int site = 0; site < ledger.sites(); site++) {
            measureFrom(site, legs);
        }
        tuneTolls();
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

    private void measureFrom(int from, Legs legs) {
        int ending = legs.toEnding(explorer, from);
        directEndings[from] = ending == NONE ? FAR : legs.cost(ending);
        for (long rest = ledger.offers[from] & duties; rest != 0; rest &= rest - 1) {
            lower(lastLegs, Long.numberOfTrailingZeros(rest), 2 * directEndings[from] + tile(from));
        }
        for (int to = 0; to < ledger.sites(); to++) {
            for (long targets = ledger.offers[to] & duties; targets != 0; targets &= targets - 1) {
                int target = Long.numberOfTrailingZeros(targets);
                int leg = legs.firstOpen(legs.between(from, to), ~(after[target] | (1L << target & ~ledger.locks)));
                if (leg != NONE) {
                    measure(from, target, 2 * legs.cost(leg) - tile(to));
                }
            }
        }
    }

    private void measure(int from, int target, long firstLeg) {
        lower(firstLegs, from * size + target, firstLeg);
        for (long rest = ledger.offers[from] & duties & ~after[target]; rest != 0; rest &= rest - 1) {
            int source = Long.numberOfTrailingZeros(rest);
            if ((after[source] & ledger.before[target]) == 0) {
                lower(gaps, source * size + target, firstLeg + tile(from));
                lower(gaps, target * size + source, firstLeg + tile(from));
            }
        }
    }

    /** Raises the toll of an errand with more than two legs, and lowers that of one with fewer. */
    private void tuneTolls() {
        int start = ledger.startSites[explorer];
        long[] bestTolls = tolls.clone();
        long best = Long.MIN_VALUE;
        double step = 0;
        for (int round = 0; round < TUNING_ROUNDS && Long.bitCount(duties) > 2; round++, step *= STEP_DECAY) {
            applyTolls();
            Arrays.fill(degrees, 0);
            long bound = firstLeg(start, duties) + treeAndLastLeg(duties);
            if (bound >= FAR / 2) {
                break;
            }
            if (bound > best) {
                best = bound;
                bestTolls = tolls.clone();
            }
            step = round == 0 ? FIRST_STEP * Math.abs(bound) / Long.bitCount(duties) : step;
            for (long rest = duties; rest != 0; rest &= rest - 1) {
                int errand = Long.numberOfTrailingZeros(rest);
                tolls[errand] += Math.round(step * (degrees[errand] - 2));
            }
        }
        tolls = bestTolls;
        applyTolls();
    }

    private void applyTolls() {
        for (int from = 0; from < size; from++) {
            for (int to = 0; to < size; to++) {
                tolledGaps[from * size + to] = (gaps[from * size + to] + tolls[from] + tolls[to]) << TAG_BITS | from;
            }
        }
    }

    private long firstLeg(int site, long left) {
        return cheapest(firstLegs, site * size, ledger.before, left);
    }

    private long treeAndLastLeg(long left) {
        long total = cheapest(lastLegs, 0, after, left);
        int waiting = 0;
        for (long rest = left; rest != 0; rest &= rest - 1) {
            nearest[waiting] = TAGGED_LIMIT;
            members[waiting] = Long.numberOfTrailingZeros(rest);
            total -= 2 * tolls[members[waiting++]];
        }
        // Prim's algorithm. For each member still waiting, nearest is its tolled gap to the tree.
        for (int newest = members[--waiting]; waiting > 0; ) {
            long least = TAGGED_LIMIT;
            for (int i = 0; i < waiting; i++) {
                long gap = Bound.lesser(nearest[i], tolledGaps[newest * size + members[i]]);
                nearest[i] = gap;
                least = Bound.lesser(least, (gap & ~TAG) | i);
            }
            int chosen = (int) (least & TAG);
            total += least >> TAG_BITS;
            newest = members[chosen];
            degrees[newest]++;
            degrees[(int) (nearest[chosen] & TAG)]++;
            members[chosen] = members[--waiting];
            nearest[chosen] = nearest[waiting];
        }
        return total;
    }

    /** The cheapest of the legs to or from an errand that none of those left is in the way of. */
    private long cheapest(long[] legCosts, int offset, long[] inTheWay, long left) {
        long least = TAGGED_LIMIT;
        for (long rest = left; rest != 0; rest &= rest - 1) {
            int errand = Long.numberOfTrailingZeros(rest);
            long cost = (inTheWay[errand] & left) == 0 ? legCosts[offset + errand] + tolls[errand] : FAR;
            least = Bound.lesser(least, cost << TAG_BITS | errand);
        }
        degrees[(int) (least & TAG)]++;
        return least >> TAG_BITS;
    }

    private long tile(int site) {
        Network network = ledger.agenda.network();
        return network.maze().cost(network.cell(ledger.node(site)));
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
