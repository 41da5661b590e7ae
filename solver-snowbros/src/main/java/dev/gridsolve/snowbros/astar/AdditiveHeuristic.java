package dev.gridsolve.snowbros.astar;

import java.util.List;

/**
 * A lower bound on the cost of winning from a position: the sum of disjoint patterns (Korf and Felner 2002), each
 * shared out among the players.
 */
public final class AdditiveHeuristic {
    /** A pattern is too large if reading it this often takes longer than may be spent on filling it. */
    static final int READS_WORTH_FILLING = 512;

    private final int players;
    private final PatternDatabase[] patterns;
    /** By subset: the least cost if the players so far remove it. */
    private final long[] shared;
    /** By subset: the cost if the next player removes it. */
    private final long[] own;

    public AdditiveHeuristic(int players, List<PatternDatabase> patterns) {
        this.players = players;
        this.patterns = patterns.toArray(new PatternDatabase[0]);
        int subsets = 0;
        for (PatternDatabase pattern : patterns) {
            subsets = Math.max(subsets, players == 1 ? 0 : pattern.everything() + 1);
        }
        shared = new long[subsets];
        own = new long[subsets];
    }

    /** About how many steps one reading of a pattern takes. */
    static long work(PatternDatabase pattern, int players) {
        int size = pattern.targets.length;
        return players == 1 ? size + 16 : ((long) players << size) + (players - 2) * (long) Math.pow(3, size);
    }

    long work() {
        long work = 0;
        for (PatternDatabase pattern : patterns) {
            work += work(pattern, players);
        }
        return work;
    }

    long bytes() {
        long entries = 0;
        for (PatternDatabase pattern : patterns) {
            entries += pattern.size();
        }
        return Integer.BYTES * entries;
    }

    /**
     * The bound for a position.
     *
     * @param left the pieces left, as the words of a bit set
     * @param spots where each player last acted
     * @param idle the ticks since then, which may have been spent walking
     */
    long estimate(long[] left, int[] spots, int[] idle) {
        long sum = 0;
        for (PatternDatabase pattern : patterns) {
            int subset = 0;
            for (int i = 0; i < pattern.targets.length; i++) {
                subset |= (int) ((left[pattern.targets[i] >>> 6] >>> pattern.targets[i]) & 1) << i;
            }
            sum += players == 1 ? pattern.cost(spots[0], subset) : bestShare(pattern, subset, spots, idle);
        }
        return sum;
    }

    private long bestShare(PatternDatabase pattern, int subset, int[] spots, int[] idle) {
        readCosts(pattern, subset, spots[0], idle[0], shared);
        for (int player = 1; player < players - 1; player++) {
            readCosts(pattern, subset, spots[player], idle[player], own);
            // Downwards, so that each part is made of smaller ones that are still as they were.
            for (int part = subset; part != 0; part = (part - 1) & subset) {
                shared[part] = bestSplit(pattern, part);
            }
            shared[0] = bestSplit(pattern, 0);
        }
        readCosts(pattern, subset, spots[players - 1], idle[players - 1], own);
        return bestSplit(pattern, subset);
    }

    private long bestSplit(PatternDatabase pattern, int subset) {
        boolean sideBySide = pattern.measure == PatternDatabase.Measure.TICKS;
        long least = Long.MAX_VALUE;
        int part = 0;
        do {
            long others = shared[subset ^ part];
            least = Math.min(least, sideBySide ? Math.max(own[part], others) : own[part] + others);
            part = (part - subset) & subset;
        } while (part != 0);
        return least;
    }

    private static void readCosts(PatternDatabase pattern, int subset, int spot, long idle, long[] costs) {
        int part = 0;
        do {
            costs[part] = Math.max(0, pattern.cost(spot, part) - idle * pattern.rate(part));
            part = (part - subset) & subset;
        } while (part != 0);
    }
}
