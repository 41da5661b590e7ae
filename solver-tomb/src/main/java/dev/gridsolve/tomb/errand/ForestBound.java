package dev.gridsolve.tomb.errand;

import static dev.gridsolve.tomb.network.Network.NONE;

import java.util.Arrays;

/**
 * For explorers who share a maze. Their walks make a forest that joins every errand to one of them; and whoever does the
 * most remote errand goes there and on to an ending, while the others go to theirs.
 */
final class ForestBound implements Bound {
    private final Ledger ledger;
    private final int size;
    /** By site and errand: the cheapest leg. */
    private final long[][] toErrand;
    /** By two errands: the cheapest leg, in either direction. */
    private final long[][] gaps;
    /** By explorer and site. */
    private final long[][] toEnding;
    /** By explorer and errand. */
    private final long[][] onToEnding;

    private final long[] nearest;

    ForestBound(Ledger ledger, Legs legs) {
        this.ledger = ledger;
        size = ledger.errands();
        toErrand = table(ledger.sites(), size);
        gaps = table(size, size);
        toEnding = table(ledger.explorers, ledger.sites());
        onToEnding = table(ledger.explorers, size);
        nearest = new long[size];
        for (int site = 0; site < ledger.sites(); site++) {
            measureFrom(site, legs);
        }
    }

    @Override
    public long of(int[] sites, long done) {
        long left = ledger.required & ~done;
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
            int errand = Long.numberOfTrailingZeros(rest);
            long detour = FAR;
            nearest[errand] = FAR;
            for (int explorer = 0; explorer < sites.length; explorer++) {
                long there = toErrand[sites[explorer]][errand];
                nearest[errand] = Math.min(nearest[errand], there);
                detour = Math.min(detour, there + onToEnding[explorer][errand] - toEnding[explorer][sites[explorer]]);
            }
            longestDetour = Math.max(longestDetour, detour);
        }
        return Math.max(straightHome + longestDetour, forest(left) + lastLegs);
    }

    /** Prim's algorithm, from the explorers as one root. */
    private long forest(long left) {
        long total = 0;
        for (int newest = NONE; left != 0; left &= ~(1L << newest)) {
            int chosen = NONE;
            for (long rest = left; rest != 0; rest &= rest - 1) {
                int errand = Long.numberOfTrailingZeros(rest);
                nearest[errand] = newest == NONE ? nearest[errand] : Math.min(nearest[errand], gaps[newest][errand]);
                chosen = chosen == NONE || nearest[errand] < nearest[chosen] ? errand : chosen;
            }
            newest = chosen;
            total += nearest[chosen];
        }
        return total;
    }

    private void measureFrom(int from, Legs legs) {
        for (int to = 0; to < ledger.sites(); to++) {
            int leg = legs.between(from, to);
            lower(toErrand[from], ledger.offers[to], leg == NONE ? FAR : legs.cost(leg));
        }
        for (int errand = 0; errand < size; errand++) {
            lower(gaps[errand], ledger.offers[from], toErrand[from][errand]);
            for (long rest = ledger.offers[from]; rest != 0; rest &= rest - 1) {
                lower(gaps[Long.numberOfTrailingZeros(rest)], 1L << errand, toErrand[from][errand]);
            }
        }
        for (int explorer = 0; explorer < ledger.explorers; explorer++) {
            int leg = legs.toEnding(explorer, from);
            toEnding[explorer][from] = leg == NONE ? FAR : legs.cost(leg);
            lower(onToEnding[explorer], ledger.offers[from], toEnding[explorer][from]);
        }
    }

    private static void lower(long[] costs, long errands, long cost) {
        for (long rest = errands; rest != 0; rest &= rest - 1) {
            int errand = Long.numberOfTrailingZeros(rest);
            costs[errand] = Math.min(costs[errand], cost);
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
