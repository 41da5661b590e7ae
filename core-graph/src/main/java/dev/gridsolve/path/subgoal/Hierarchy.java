package dev.gridsolve.path.subgoal;

import dev.gridsolve.grid.Size;
import dev.gridsolve.path.map.Points;
import dev.gridsolve.search.Budget;

/**
 * A graph after {@link Contraction}. The nodes of the core come first, strip by upright strip, so that those which
 * are close on the grid are close in memory. Immutable.
 */
public final class Hierarchy {
    private static final int STRIP_WIDTH = 32;
    private static final int OUTSIDE_CORE = Size.MAX_SIDE / STRIP_WIDTH + 1;

    public final SubgoalGraph graph;
    final ShortcutPool shortcuts = new ShortcutPool();
    public final int coreSize;

    private final int[] nodeOfSubgoal;
    private final int[] roundOfNode;

    /**
     * Uses up a graph of subgoals.
     *
     * @param reads how often each edge of the core is expected to be read
     */
    public Hierarchy(SubgoalGraph subgoals, long reads, Budget budget) {
        int[] rounds = new Contraction(subgoals, shortcuts, budget).run(reads);
        nodeOfSubgoal = new int[rounds.length];
        roundOfNode = new int[rounds.length];
        int[] nextInGroup = new int[OUTSIDE_CORE + 2];
        for (int subgoal = 0; subgoal < rounds.length; subgoal++) {
            nextInGroup[group(subgoals.point(subgoal), rounds[subgoal]) + 1]++;
        }
        for (int group = 0; group <= OUTSIDE_CORE; group++) {
            nextInGroup[group + 1] += nextInGroup[group];
        }
        coreSize = nextInGroup[OUTSIDE_CORE];
        for (int subgoal = 0; subgoal < rounds.length; subgoal++) {
            nodeOfSubgoal[subgoal] = nextInGroup[group(subgoals.point(subgoal), rounds[subgoal])]++;
            roundOfNode[nodeOfSubgoal[subgoal]] = rounds[subgoal];
        }
        graph = subgoals.renumbered(nodeOfSubgoal, budget);
    }

    private static int group(int point, int round) {
        return round == Contraction.CORE ? Points.x(point) / STRIP_WIDTH : OUTSIDE_CORE;
    }

    int nodeOf(int subgoal) {
        return nodeOfSubgoal[subgoal];
    }

    boolean isInCore(int node) {
        return node < coreSize;
    }

    /** When a node outside the core was taken out. Its edges lead to later rounds. */
    int round(int node) {
        return roundOfNode[node];
    }
}
