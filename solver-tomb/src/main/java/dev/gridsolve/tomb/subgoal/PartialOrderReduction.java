package dev.gridsolve.tomb.subgoal;

/**
 * Chooses who moves next, so that the many orders of moves that do not affect each other are tried once. An explorer who
 * has work to do and waits for nobody else can as well move now: their moves are a stubborn set (Valmari 1989).
 */
final class PartialOrderReduction {
    private final SubgoalBits bits;
    private final ParetoLabels labels;
    private final boolean independent;

    PartialOrderReduction(SubgoalBits bits, ParetoLabels labels) {
        this.bits = bits;
        this.labels = labels;
        // A small key that one explorer spends is lost to the others.
        independent = bits.explorers > 1 && !bits.problem.network().isShared() && bits.locks == 0;
    }

    /** The explorers whose moves must be tried, a bit each. */
    int movers(int[] sites, long done) {
        for (int explorer = 0; independent && explorer < sites.length; explorer++) {
            if ((bits.duties[explorer] & ~done) != 0
                    && (awaited(explorer, sites[explorer], done) & bits.others[explorer]) == 0) {
                return 1 << explorer;
            }
        }
        return (1 << sites.length) - 1;
    }

    /** The subgoals that would give the explorer another or a cheaper next move. */
    private long awaited(int explorer, int from, long done) {
        long ownLeft = bits.duties[explorer] & ~done;
        long awaited = 0;
        for (long rest = bits.shares[explorer] & ~done & ~bits.after(ownLeft); rest != 0; rest &= rest - 1) {
            int subgoal = Long.numberOfTrailingZeros(rest);
            for (int to : bits.sitesOf[subgoal]) {
                for (Leg leg = labels.between(from, to); leg != Leg.NO_WAY; leg = leg.dearer) {
                    long missing = (bits.needs[subgoal] | leg.needs) & ~done;
                    if (missing == 0) {
                        break;
                    }
                    awaited |= ((missing | (leg.passes & bits.free)) & ownLeft) == 0 ? missing : 0;
                }
            }
        }
        return awaited;
    }
}
