package dev.gridsolve.tomb.subgoal;

/**
 * Chooses who moves next, so that the many orders of moves that do not affect each other are tried once. The
 * explorers chosen are a stubborn set (Valmari 1989): if some
 * explorers have work to do and wait for nobody but each other, the first move of theirs can as well be made now.
 */
final class PartialOrderReduction {
    private final SubgoalBits bits;
    private final ParetoLabels labels;
    private final boolean independent;

    private final int[] waitsFor;

    PartialOrderReduction(SubgoalBits bits, ParetoLabels labels) {
        this.bits = bits;
        this.labels = labels;
        // A small key that one explorer spends is lost to the others.
        independent = bits.explorers > 1 && !bits.problem.network().isShared() && bits.locks == 0;

        waitsFor = new int[bits.explorers];
    }

    /** The explorers whose moves must be tried, a bit each. */
    int movers(int[] sites, long done) {
        int fewest = (1 << sites.length) - 1;
        if (!independent) {
            return fewest;
        }
        for (int explorer = 0; explorer < sites.length; explorer++) {
            waitsFor[explorer] = 1 << explorer | providers(awaited(explorer, sites[explorer], done));
            if (waitsFor[explorer] == 1 << explorer && (bits.duties[explorer] & ~done) != 0) {
                return 1 << explorer;
            }
        }
        for (int explorer = 0; explorer < sites.length; explorer++) {
            int circle = circleOf(explorer);
            if ((bits.duties[explorer] & ~done) != 0 && Integer.bitCount(circle) < Integer.bitCount(fewest)) {
                fewest = circle;
            }
        }
        return fewest;
    }

    /** The subgoals that would give the explorer another or a cheaper next move. */
    private long awaited(int explorer, int from, long done) {
        long ownLeft = bits.duties[explorer] & ~done;
        long awaited = 0;
        long mayBeNext = bits.shares[explorer] & ~done & ~bits.precedence.after(ownLeft);
        for (long rest = mayBeNext; rest != 0; rest &= rest - 1) {
            int subgoal = Long.numberOfTrailingZeros(rest);
            for (int to : bits.sitesOf[subgoal]) {
                awaited |= awaited(labels.between(from, to), bits.needs[subgoal], done, ownLeft);
            }
        }
        return awaited;
    }

    private long awaited(Leg cheapest, long needs, long done, long ownLeft) {
        long awaited = 0;
        for (Leg leg = cheapest; leg != Leg.NO_WAY; leg = leg.dearer) {
            long missing = (needs | leg.needs) & ~done;
            if (missing == 0) {
                break;
            }
            awaited |= ((missing | (leg.passes & bits.free)) & ownLeft) == 0 ? missing : 0;
        }
        return awaited;
    }

    private int providers(long subgoals) {
        int providers = 0;
        for (int explorer = 0; explorer < bits.explorers; explorer++) {
            providers |= (bits.shares[explorer] & subgoals) != 0 ? 1 << explorer : 0;
        }
        return providers;
    }

    private int circleOf(int explorer) {
        int circle = 1 << explorer;
        for (int before = 0; before != circle; ) {
            before = circle;
            for (int rest = before; rest != 0; rest &= rest - 1) {
                circle |= waitsFor[Integer.numberOfTrailingZeros(rest)];
            }
        }
        return circle;
    }
}
